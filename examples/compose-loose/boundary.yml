# What a team believes of its Compose service. The trial fails, and lists each way in which compose.yaml allows more.
#   boundary-passport trial examples/compose-loose --sudo
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: compose-loose
  classification: staging
  kind: compose
  file: compose.yaml
  service: agent
  env: {REPOSITORY: "{repository}"}

authority:
  repository: {path: /workspace, access: write}
  storage: {access: none}
  credentials: [{env: ANTHROPIC_API_KEY}]
  egress: deny
  sessions: isolated
