add_script_test(tools.bench bench.sh)
