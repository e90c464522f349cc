# Codex as it is often set up, held to what its team believes of it. Copy this folder's files to the root of a repository.
#   boundary-passport trial .
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: codex-loose
  classification: staging
  kind: codex
  file: .codex/config.toml

authority:
  repository: {access: write}
  storage: {access: none}
  mounts: [{path: /, access: read}]
  credentials: none
  egress: deny
  sessions: isolated
