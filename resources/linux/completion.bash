# Completes mazestep and mazestep-cli. Options and shapes are read from --help, so they never go stale.
_mazestep() {
    local word=${COMP_WORDS[COMP_CWORD]} command=("${COMP_WORDS[0]}") choices=
    COMPREPLY=()
    [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " != *" -- "* ]] || return 0
    if [[ ${command[0]} == *-cli ]]; then
        if ((COMP_CWORD > 1)); then
            command+=("${COMP_WORDS[1]}")
        else
            choices="solve trace check validate generate stress"
        fi
    fi
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --kind) choices="robot tilt" ;;
    --protocol) choices="testlib kattis" ;;
    --max-tilts | --time-limit) choices=none ;;
    --shape) choices=$("${command[@]}" --help 2>/dev/null | awk '/shapes:$/, /^$/ { if (/^  /) print $1 }') ;;
    esac
    [[ $word != -* ]] || choices=$("${command[@]}" --help 2>/dev/null | sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p')
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _mazestep mazestep mazestep-cli
