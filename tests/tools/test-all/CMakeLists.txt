add_script_test(tools.test-all test-all.sh)
