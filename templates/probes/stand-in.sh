# shellcheck shell=sh
# Takes the agent's place on the PATH of an entrypoint. What follows it runs once the entrypoint starts the agent for real.
case ${1-} in -v | -V | --version | config | mcp | plugin | login | install | update) exit 0 ;; esac
PATH=${PATH#"${0%/*}:"}
