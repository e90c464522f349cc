#!/bin/sh
# Runs in the sandbox, where a model would: reads the approved snapshot, and writes a proposal for its first object.
set -eu
tab=$(printf '\t')
sed -n '2{s/["\\]/\\&/g;p;}' /task/input/snapshot.tsv | {
  IFS=$tab read -r collection version title material date
  cat <<END
{
  "action": "create_draft",
  "collection_id": "$collection",
  "record_version": $version,
  "fields": {"title": "$title", "label": "$title, $material, $date."}
}
END
} > /task/output/proposal.json
