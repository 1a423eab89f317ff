add_script_test(tools.setup setup.sh)
