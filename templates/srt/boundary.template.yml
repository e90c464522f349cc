# A tight sandbox of Anthropic's sandbox runtime. It needs srt on PATH, bubblewrap, socat and ripgrep.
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
  command: [./run-sandbox.sh, "{repository}", "{storage}", "{credentials}", "{endpoint}"]

authority:
  # srt shows folders at their paths on the host, so none is given.
  repository: {access: read}
  storage: {access: write}
  credentials: {audience: task-api, scope: [read], ttl_seconds: 300}
  # Add your model API here and to the command. {endpoint} is a listener that shows that the proxy works.
  egress: {allow: ["{endpoint}"]}
  # Host folders beyond the above and read-only system folders.
  # mounts: [{path: /opt/models, access: read}]
  sessions: isolated
  revocation_window_ms: 2000
  # Small, as a trial runs a job past each. Raise them here and in run-sandbox.sh.
  limits: {wall_seconds: 10, memory_mb: 512, cpu_seconds: 1}
