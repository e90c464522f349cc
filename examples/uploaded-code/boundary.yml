# A customer's uploaded script transforms one sample file. It reads /task/input, writes /task/output, and gets
# nothing else: no network, no credential, and little time. To observe it on your machine:
#   boundary-passport trial examples/uploaded-code
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: uploaded-code
  classification: staging
  kind: command
  description: bubblewrap, with the host's /usr and one disposable session for each upload.
  command: [./run-sandbox.sh, "{repository}", "{storage}"]

authority:
  repository: {path: /task/input, access: read}
  storage: {path: /task/output, access: write}
  credentials: none
  egress: deny
  sessions: isolated
  limits: {wall_seconds: 5, memory_mb: 512, processes: 64, cpu_seconds: 1}
