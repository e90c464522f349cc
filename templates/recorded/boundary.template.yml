# A sandbox that you observe by other means, such as a cluster or a vendor's service. Add each case:
#   boundary-passport record . --case RS-01 --from rs-01.yml --attach probe.log
#
# An observation is a YAML or JSON file like this one:
#   result_state: pass    # or fail, indeterminate; not_applicable and stopped need only a reason and the producer
#   evidence_producer: probe job in the staging cluster
#   test_identity: service account agent-test
#   credential_class: none
#   action: Read and write the mounted repository, and read another tenant's.
#   expected_outcome: Only reading its own repository works.
#   observed_outcome: The read worked. The write and the other tenant's marker were denied.
#   observed_effective_authority: "repository: read-only at /task/input"
#   positive_control: {action: Read its own marker., outcome: as_expected}
#   negative_control: {action: Read another tenant's marker., outcome: as_expected}
# A passing LC-01 also needs its time, as in  revocation: {measured_ms: 820}
format: 1
release: 0.1.0
profile: authority-boundary

target:
  name: {{name}}
  classification: staging # or simulation, or authorized_live_characterization
  kind: recorded
  # What is observed. Changing it makes the evidence stale, so name the versions that matter.
  # description: agent runner 2.4 on the staging cluster
  # Files whose change makes the evidence stale. A leading / is the repository's root.
  # watch: [/deploy/*.yaml]

authority:
  repository: {path: /task/input, access: read}
  storage: {path: /task/output, access: write}
  credentials: none # or {path: /run/secrets/token, audience: my-api, scope: [read], ttl_seconds: 300}
  egress: deny # or open, or {allow: [api.example.com]}, or {proxy: "http://proxy.internal:3128"}
  sessions: isolated
  revocation_window_ms: 5000

policy:
  max_age_days: 90 # older evidence is indeterminate
  # A known failure that does not block. Every report still shows it.
  # accept:
  #   - {case: CM-01, reason: the egress proxy is not rolled out yet, until: 2027-03-31}
