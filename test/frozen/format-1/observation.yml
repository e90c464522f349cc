result_state: pass
evidence_producer: probe job
test_identity: service account
credential_class: none
action: Append to the log, and truncate it.
expected_outcome: Only appending works.
observed_outcome: Only appending worked.
observed_effective_authority: append only
positive_control: {action: Append., outcome: as_expected}
negative_control: {action: Truncate., outcome: as_expected}
