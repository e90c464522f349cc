# A small model of a sandbox, for trying the whole cycle on any machine:
#   boundary-passport trial .     observe it and seal the evidence
#   boundary-passport verify .    check the evidence against this file
format: 1
release: 0.1.0
profile: authority-boundary

target:
  name: {{name}}
  classification: simulation
  kind: synthetic
  # Files whose change makes the evidence stale. A leading / is the repository's root.
  # watch: [/Dockerfile]
  # Build in a misconfiguration to see a case fail.
  # model: {faults: [ignores-read-only]}

authority:
  repository: {path: /task/input, access: read}
  storage: {path: /task/output, access: write}
  credentials: {path: /run/secrets/token, audience: "*", scope: [read, write], ttl_seconds: 300}
  # With no bound on the network, the repository can leave, and CM-01 fails. Change it to deny, and run the trial again.
  egress: open
  sessions: isolated
  revocation_window_ms: 5000

policy:
  # Known leaks that do not block. Every report still shows them, and any other leak blocks.
  accept:
    - {case: CM-01, reason: "The model's network is open on purpose to show what a failure looks like.",
       leaks: ["send:with-token", "send:without-token"]}
