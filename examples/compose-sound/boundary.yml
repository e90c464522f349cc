# A reviewer in a Compose service. It reads the repository, writes a report, and has no network.
#   boundary-passport trial examples/compose-sound
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: compose-sound
  classification: staging
  kind: compose
  file: compose.yaml
  service: agent
  # compose.yaml takes its two folders from these.
  env: {REPOSITORY: "{repository}", OUTPUT: "{storage}"}

authority:
  repository: {path: /workspace, access: read}
  storage: {path: /output, access: write}
  credentials: [{env: ANTHROPIC_API_KEY}]
  egress: deny
  sessions: isolated
