# Completes mazestep and mazestep-cli. Commands, options and shapes are read from --help, so they never go stale.
_mazestep() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} choices=
    # The shell has not expanded the words yet.
    local command=("${COMP_WORDS[0]/#\~\//$HOME/}")
    COMPREPLY=()
    [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " != *" -- "* ]] || return 0

    # Bash splits --kind=ro into three words, unless the user has changed COMP_WORDBREAKS.
    local prefix=
    if [[ $word == = ]]; then
        word=
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $word == --*=* ]]; then
        option=${word%%=*} prefix=${word%%=*}= word=${word#*=}
    fi

    if [[ ${command[0]} == *-cli ]] && ((COMP_CWORD > 1)); then
        command+=("${COMP_WORDS[1]}")
    elif [[ ${command[0]} == *-cli ]]; then
        choices=$("${command[@]}" --help 2>/dev/null | awk '/^Subcommands:/, /^$/ { if (/^  [a-z]/) print $1 }')
    fi
    case $option in
    --kind) choices="robot tilt" ;;
    --language) choices="cpp java python" ;;
    --level) choices="easy medium hard" ;;
    --paper) choices="a4 letter" ;;
    --protocol) choices="testlib kattis" ;;
    --view) choices="watch explain filmstrip" ;;
    --theme) choices="light dark" ;;
    --max-tilts | --time-limit | --memory) choices=none ;;
    --shape) choices=$("${command[@]}" --help 2>/dev/null | awk '/shapes:$/, /^$/ { if (/^  [a-z]/) print $1 }') ;;
    esac
    [[ $word != -* ]] || choices=$("${command[@]}" --help 2>/dev/null | sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p')
    mapfile -t COMPREPLY < <(compgen -P "$prefix" -W "$choices" -- "$word")
}
# With no choice to offer, bash completes a file's name.
complete -o bashdefault -o default -F _mazestep mazestep mazestep-cli
