/* Counts calls of malloc and its relatives, where AddressSanitizer is there to tell us.
 */
#ifndef TESTS_SAMURAI_ALLOCATIONS_H
#define TESTS_SAMURAI_ALLOCATIONS_H

#include <stddef.h>

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif

int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *,
                                                                size_t),
                                              void (*on_free)(const volatile void *));

/* The hooks are given no context. Criterion has a thread of its own, which is not ours
   to count. */
static _Thread_local int allocation_count;

static inline void count_allocation(const volatile void *block, size_t size)
{
    (void)block;
    (void)size;
    allocation_count++;
}

static inline void ignore_free(const volatile void *block)
{
    (void)block;
}

/* Call it once in a test, and then read allocation_count. */
static inline void count_allocations(void)
{
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_free);
#endif
    allocation_count = 0;
}

#endif
