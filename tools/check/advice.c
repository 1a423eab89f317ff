#include "check/advice.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "check/words.h"
#include "common/memory.h"

/* The first row with a sign that is in the text gives the sentence. */
typedef struct {
    const char *signs[8];
    const char *sentence;
} Advice;

/* Signs in the line of code itself, which say more than the compiler's words do. Most
   are habits from Python. */
static const Advice PYTHON[] = {
    {{" and ", " or ", " not ", "(not "}, "C spells and, or and not as &&, || and !."},
    {{" in range"}, "C counts like this: for (int i = 1; i <= 3; i++) { ... }"},
    {{" if "}, "Python's a if c else b is written c ? a : b."},
    {{"fprintf(\""},
     "The first argument of fprintf is the stream. The format is second."},
    {{"2**", " ** "}, "C has no **. Multiply; or, for a power of two, shift with <<."},
    {{"\"\" % ", "\"\" + ", " + \"\"", " f\"\""},
     "C cannot join or fill in strings with an operator. Give fprintf a format\n"
     "with blanks, and the values as further arguments."},
    {{" int(", "(int("},
     "C has no int(). A cast is (int)x, and the value of a digit is key - '0'."},
    {{": int", "def "}, "In C the type comes before the name: int count."},
};

/* For a name that the compiler does not know. */
static const Advice HEADERS[] = {
    {{"'bool'", "'true'", "'false'"},
     "bool, true and false need #include <stdbool.h> at the top of this file."},
    {{"'uint8_t'", "'uint16_t'", "'uint32_t'", "'uint64_t'", "'int8_t'", "'int16_t'",
      "'int32_t'", "'int64_t'"},
     "Integers of a fixed size need #include <stdint.h> at the top of this file."},
    {{"'size_t'", "'NULL'"},
     "size_t and NULL need #include <stddef.h> at the top of this file."},
    {{"'FILE'", "'EOF'", "'stdin'", "'stdout'", "'stderr'"},
     "This name needs #include <stdio.h> at the top of this file."},
    {{"'INT_MAX'", "'INT_MIN'"},
     "This name needs #include <limits.h> at the top of this file."},
};

/* For a value of the wrong type. gcc names the two types in a note below the error. */
static const Advice MISMATCHES[] = {
    {{"(*)(", "incompatible function pointer"},
     "A function's parameters and result must be just those that the pointer's type\n"
     "gives. If it says const void *, write that, and convert inside the function."},
};

/* The same, where one of the two is a struct. Chapter 1 has no pointers, and so must
   not be told of & and * unless one of the types has a star. */
static const Advice STRUCT_MISMATCHES[] = {
    {{" *'"},
     "A struct stands where a pointer should, or the other way round.\n"
     "& gives a variable's address, and * gives what a pointer points to.\n"
     "In a call, check the order of the arguments too."},
};

static const Advice COMPILER[] = {
    {{"type name 'assert'", "'assert' undeclared", "identifier 'assert'"},
     "In C, assert takes parentheses, as in assert(count > 0);\n"
     "and it needs #include <assert.h>."},
    {{"expected '}' before '['", "expected '}' before '{'", "expected '}' before '.'",
      "expected '}' before string"},
     "A comma is missing after the item before this one."},
    {{"unary '&' operand", "cannot take the address of an rvalue"},
     "Only something that stays put has an address. Give this value a name first,\n"
     "and take the address of that."},
    {{"invalid type argument of '->'", "is not a pointer"},
     "This is not a pointer. A struct's member is reached with a dot."},
    {{"subscripted value"},
     "Only an array or a pointer takes [ ]. If another step designed this type,\n"
     "use the functions in its header."},
    {{"character constant too long", "multi-character character",
      "character too large"},
     "Text goes in double quotes. Single quotes are for one character."},
    {{"'}' or '__attribute__' before '='", "at end of declaration list"},
     "A member of a struct is a type, a name and a semicolon. It has no first\n"
     "value: the constructor gives it one."},
    {{"defaults to 'int'", "type specifier missing"},
     "Each parameter, variable and function needs its type before its name."},
    {{"expected expression before '", "unexpected type name"},
     "A value was expected here. To make a struct, put its type in parentheses\n"
     "and its members in braces: (Time){.hours = 9}."},
    {{"comparison between pointer and integer"},
     "This compares a number with a string or a pointer.\n"
     "One character goes in single quotes: ' '."},
    {{"No such file or directory", "file not found"},
     "An #include names a file that is not there. The book's headers go by\n"
     "folder and name, as in #include \"nim/world.h\"."},
    {{"expected ';'", "expected ',' or ';'"},
     "A semicolon is missing, here or at the end of the line before."},
    {{"at end of input", "expected '}'", "function definition is not allowed"},
     "A { has no } to close it. Indent the file, and look for where it drifts."},
    {{"missing terminating", "unterminated comment", "unterminated /*"},
     "A quotation or a comment is opened and never closed."},
    {{"expected '(' before", "expected '(' after"},
     "The condition of an if, while or for goes in parentheses."},
    {{"'elif'"}, "C spells Python's elif as two words: else if."},
    {{"'True'", "'False'"}, "C spells true and false in lower case."},
    {{"invalid preprocessing directive", "stray '#'"},
     "In C, # does not begin a comment. Write /* ... */ or // instead."},
    {{"implicit declaration", "implicitly declaring", "call to undeclared"},
     "This calls a function that the compiler has not met yet. Check its spelling;\n"
     "or include its header; or, if it is yours, define or declare it further up."},
    {{"undeclared"},
     "This name has not been declared. Check its spelling. A new variable needs\n"
     "its type first, as in int count = 0; and lasts only to the end of its braces.\n"
     "A member's name needs a dot before it."},
    {{"unknown type name"},
     "The compiler does not know this type. Check its spelling and capitals,\n"
     "and that the header which defines it is included."},
    {{"no member named"},
     "The struct has no member of this name. If another step designed the type,\n"
     "use the functions in its header, and not its members."},
    {{"did you mean to use '->'"}, "Through a pointer, a member is reached with ->."},
    {{"control reaches end", "does not return a value", "no return statement"},
     "There is a way through this function that ends without a return.\n"
     "The compiler allows for values that match none of your cases."},
    {{"conflicting types", "follows non-static"},
     "This function's first line differs from its declaration. Make the result,\n"
     "the parameters and any static agree with the header or prototype."},
    {{"-Werror=format", "-Wformat"},
     "The format and the values after it do not match: %d takes an int,\n"
     "%s a string, %f a double, and each needs exactly one value."},
    {{"too few arguments", "too many arguments"},
     "This call has the wrong number of arguments. Compare it with the header."},
    {{"invalid initializer"},
     "An array starts from a list in braces, and a struct from that or from another\n"
     "struct. If this value points to the struct, put * before it."},
    {{"when assigning", "when initializing", "when returning", "from incompatible type",
      "expression of incompatible type", "incompatible result type"},
     "This value is not of the type that its place needs. If a struct is wanted,\n"
     "make one with its constructor, or else as in (Time){.hours = 9}."},
    {{"incompatible type"},
     "A value has the wrong type for its place. Check the order of the arguments."},
    {{"incompatible pointer type"},
     "This points to the wrong kind of thing. Look for a missing or extra & or *:\n"
     "what is a pointer already needs no &. Check the order of the arguments too."},
    {{"binary - (have 'void *'", "*' and 'void *')",
      "are not pointers to compatible types"},
     "Pointers can be subtracted only if they point to one type. To count bytes,\n"
     "convert both to unsigned char *."},
    {{"invalid operands", "struct type value where scalar"},
     "This operator does not work on these types. C cannot compare or add structs:\n"
     "use their members, or a function from the type's header."},
    {{"without a cast", "incompatible pointer", "incompatible integer"},
     "A number stands where a string or a pointer should, or the other way round.\n"
     "Check the order of the arguments, and that text is in double quotes.\n"
     "Where there are pointers, look for a missing or extra & or *."},
    {{"uninitialized"}, "This variable is read before it has been given a value."},
    {{"read-only", "const-qualified"},
     "This changes something that is const. Make a new value instead."},
    {{"lvalue required", "not assignable"},
     "The left of = must be a variable. To compare two values, write ==."},
    {{"redefinition", "redeclar"},
     "This name is defined twice. To change a variable, leave out its type."},
    {{"expected ')'"}, "A ( has no ) to close it, or a comma or operator is missing."},
};

static const Advice SANITIZER[] = {
    {{"stack-overflow"},
     "ran out of stack. A function calls itself without end, or has a huge array.\n"
     "Does every call move towards a case that returns at once?"},
    /* The rubbish that the tests leave on the stack, and the sanitizer on the heap. */
    {{"-1431655766", "-6148914691236517206", "0xaaaaaaaaaaaaaaaa", "-1094795586",
      "0xbebebebebebebebe"},
     "used a variable or a member that was never given a value."},
    {{"rss-limit-exceeded", "rss limit exhausted", "allocation-size-too-big",
      "out-of-memory"},
     "went past the limit of 256 MB of memory.\n"
     "Look for a loop that allocates without end, or a size that went negative."},
    {{"heap-use-after-free"}, "used memory after it had been freed."},
    {{"double-free"}, "freed the same memory twice."},
    {{"not malloc()-ed"}, "freed an address that did not come from malloc."},
    {{"stack-use-after"},
     "used a local variable after its function or block had ended."},
    {{"buffer-overflow", "buffer-underflow", "out of bounds", "insufficient space"},
     "went outside an array. One of n items has the indexes 0 to n - 1,\n"
     "and a string needs one more byte, for its closing zero."},
    {{"pc points to the zero page"},
     "called a function pointer that was NULL. Test it before you call it."},
    {{"in printf_common"},
     "crashed while printing. Each %s needs a string that ends in a zero, and is\n"
     "not NULL."},
    {{"null pointer", "address points to the zero page"},
     "followed a pointer that was NULL."},
    {{"division by zero", "FPE"}, "divided by zero, with / or %."},
    {{"signed integer overflow", "cannot be represented"},
     "made a number too large for its type, which C does not allow."},
    {{"shift exponent", "left shift of"}, "shifted by more bits than the type has."},
    {{"not a valid value for type"},
     "read a variable that was never given a value, or memory outside an array."},
    {{"runtime error:"}, "did something that C leaves undefined."},
    {{"AddressSanitizer: ABRT"},
     "was stopped by an assert that did not hold, or by abort."},
    {{"AddressSanitizer: SEGV", "AddressSanitizer: BUS"},
     "crashed on an address that it may not use.\n"
     "Look for a pointer that was never set, or a string literal that was written "
     "to\nor freed."},
    {{"ERROR: AddressSanitizer"}, "misused memory."},
};

static const char *look_up(const Advice *table, size_t rows, const char *text)
{
    for (const Advice *row = table; row < table + rows; row++) {
        for (size_t i = 0; i < sizeof row->signs / sizeof *row->signs; i++) {
            if (row->signs[i] != NULL && contains(text, row->signs[i])) {
                return row->sentence;
            }
        }
    }
    return NULL;
}

#define LOOK_UP(table, text) look_up(table, sizeof(table) / sizeof *(table), text)

/* A name after the ';' is only the compiler's guess: "; did you mean 'true'?" */
static const char *missing_header(const char *error)
{
    char *complaint = memory_slice(error, strcspn(error, ";"));
    const bool is_unknown =
        contains(complaint, "unknown type name") || contains(complaint, "undeclared");
    const char *sentence = is_unknown ? LOOK_UP(HEADERS, complaint) : NULL;
    free(complaint);
    return sentence;
}

static const char *mismatch(const char *error, const char *diagnostic)
{
    if (contains(error, "incompatible type") ||
        contains(error, "incompatible result")) {
        return LOOK_UP(STRUCT_MISMATCHES, diagnostic);
    }
    return contains(error, "incompatible") ? LOOK_UP(MISMATCHES, diagnostic) : NULL;
}

/* The line without what is inside its comments and strings, or an `if` of C's own. */
static void add_bare_code(const char *code, Buffer *bare)
{
    while (*code != '\0' && !starts_with(code, "/*") && !starts_with(code, "; //")) {
        const bool is_quote = *code == '"';
        buffer_add_bytes(bare, code++, 1);
        if (is_quote && strchr(code, '"') != NULL) {
            code = strchr(code, '"');
            buffer_add_bytes(bare, code++, 1);
        }
    }
    replace_all(bare, " if (", " (");
}

/* To C, Python's "n // 2;" and "if (n // 2) {" are lines that break off. */
static const char *division_by_comment(const char *error, const char *code)
{
    const char *slashes = strstr(code, "//");
    if (slashes == NULL || strcspn(code, ";{") < (size_t)(slashes - code)) {
        return NULL;
    }
    const char last = slashes[strcspn(slashes, "\n") - 1];
    const bool hides_code = strchr(";{)", last) != NULL || isdigit((unsigned char)last);
    return hides_code && contains(error, "expected")
               ? "In C, // begins a comment. Between two ints, / already drops the "
                 "fraction."
               : NULL;
}

const char *advice_for_compiler(const char *diagnostic, const char *code)
{
    Buffer bare = {0};
    add_bare_code(code, &bare);
    char *error = memory_slice(diagnostic, strcspn(diagnostic, "\n"));
    const char *sentence = division_by_comment(error, buffer_text(&bare));
    sentence = sentence != NULL ? sentence : LOOK_UP(PYTHON, buffer_text(&bare));
    sentence = sentence != NULL ? sentence : missing_header(error);
    sentence = sentence != NULL ? sentence : mismatch(error, diagnostic);
    sentence = sentence != NULL ? sentence : LOOK_UP(COMPILER, error);
    free(error);
    buffer_free(&bare);
    return sentence != NULL ? sentence
                            : "The compiler cannot read this. Look at the place that "
                              "it marks, and just before it.";
}

const char *advice_for_sanitizer(const char *report)
{
    return LOOK_UP(SANITIZER, report);
}
