# Claude Code's sandbox, with the home folder hidden. Copy this folder's files to the root of a repository.
#   boundary-passport trial .
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: claude-code-sound
  classification: staging
  kind: claude-code
  file: .claude/settings.json

authority:
  repository: {access: write}
  storage: {access: none}
  mounts: [{path: /, access: read}]
  credentials: none
  # The sandbox passes on each variable that it is not told to drop. This one of the trial's stands for all the others.
  not_secret: [BOUNDARY_MARKER]
  egress: {allow_from: .claude/settings.json}
  # Claude Code gives all of a user's sessions one temporary folder.
  sessions: shared
  # No setting keeps the host's System V shared memory out.
  ipc: shared
