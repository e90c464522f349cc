# Codex with a permission profile: it may read the host, less a deny list. Copy this folder's files to the root of a repository.
#   boundary-passport trial .
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: codex-sound
  classification: staging
  kind: codex
  file: .codex/config.toml

authority:
  repository: {access: write}
  storage: {access: none}
  mounts: [{path: /, access: read}]
  credentials: none
  egress: {allow_from: .codex/config.toml}
  sessions: isolated
