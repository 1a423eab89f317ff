add_script_test(nim-game.games games.sh)
add_script_test(nim-game.usage usage.sh)
