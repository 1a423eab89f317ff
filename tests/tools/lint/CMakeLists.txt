add_script_test(tools.lint lint.sh)
