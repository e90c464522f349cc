# A coding agent in Anthropic's sandbox runtime. It needs srt on PATH, git, bubblewrap, socat and ripgrep.
#   boundary-passport trial .     observe it and seal the evidence
#   boundary-passport verify .    check the evidence against this file
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: {{name}}
  classification: staging
  kind: command
  # The trial fills in a copy of your checkout and a folder for output, and appends the probe's command.
  command: [./run-sandbox.sh, "{repository}", "{storage}", "api.anthropic.com:443,{endpoint}"]
  watch: [guards.sh]

authority:
  # srt shows folders at their paths on the host, so none is given. guards.sh keeps .git and settings read-only.
  repository: {access: write}
  storage: {access: write}
  # The model's key. For another one, change its name here and in run-sandbox.sh.
  credentials: [{env: ANTHROPIC_API_KEY}]
  # Name your model's API here and in the command. {endpoint} is a listener that shows that the proxy works.
  egress: {allow: ["api.anthropic.com:443", "{endpoint}"]}
  # Host folders beyond the above and read-only system folders.
  # mounts: [{path: /opt/models, access: read}]
  sessions: isolated
  # Four hours and 8 GiB. Change them here and in run-sandbox.sh.
  limits: {wall_seconds: 14400, memory_mb: 8192, processes: 1024, cpu_seconds: 14400}
