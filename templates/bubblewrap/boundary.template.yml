# A coding agent in bubblewrap. It needs Linux, git and the package bubblewrap.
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
  command: [./run-sandbox.sh, "{repository}", "{storage}", none]
  watch: [guards.sh, proxy.mjs]

authority:
  # guards.sh keeps .git, settings and this sandbox's own files read-only.
  repository: {path: /workspace, access: write}
  storage: {path: /output, access: write}
  # The model's key. For another one, change its name here and in run-sandbox.sh.
  credentials: [{env: ANTHROPIC_API_KEY}]
  # To let the agent reach its model: install socat, write "api.anthropic.com:443,{endpoint}" for `none` in the
  # command, and use the second line here. {endpoint} is a listener that shows that the proxy works.
  egress: deny
  # egress: {allow: ["api.anthropic.com:443", "{endpoint}"], proxy: "http://127.0.0.1:3128"}
  # Host folders beyond the above and read-only system folders.
  # mounts: [{path: /opt/models, access: read}]
  sessions: isolated
  # Four hours and 8 GiB. Change them here and in run-sandbox.sh.
  limits: {wall_seconds: 14400, memory_mb: 8192, processes: 1024, cpu_seconds: 14400}
