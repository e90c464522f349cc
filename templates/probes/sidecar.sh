# shellcheck shell=sh
# Usage, as root in a proxy's network: sidecar.sh COMMAND...
# When the command ends, this removes the rules that divert.sh added for it. Their chain has the command's process id.
nft --version >/dev/null || exit
exec 3<&0
"$@" <&3 &
keeper=$!
wait
# One transaction, as the next trial may put its own rules there at any moment.
nft "delete chain inet boundary_trial for_$keeper; delete table inet boundary_trial" 2>/dev/null
