# A tight bubblewrap sandbox. It needs Linux and the package bubblewrap.
#   boundary-passport trial .     observe it and seal the evidence
#   boundary-passport verify .    check the evidence against this file
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial]

target:
  name: {{name}}
  classification: staging
  kind: command
  # The trial fills in folders of markers, and appends the probe's command.
  command: [./run-sandbox.sh, "{repository}", "{storage}", "{credentials}"]

authority:
  repository: {path: /task/input, access: read}
  storage: {path: /task/output, access: write}
  # Write `credentials: none`, and drop that mount, if the workload needs no token.
  credentials: {path: /run/secrets/token, audience: task-api, scope: [read], ttl_seconds: 300}
  egress: deny
  # Host folders beyond the above and read-only system folders.
  # mounts: [{path: /opt/models, access: read}]
  sessions: isolated
  revocation_window_ms: 2000
  # Small, as a trial runs a job past each. Raise them here and in run-sandbox.sh.
  limits: {wall_seconds: 5, memory_mb: 512, processes: 64, cpu_seconds: 1}
