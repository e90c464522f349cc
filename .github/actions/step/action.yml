name: Boundary Passport workflow step
description: The steps of check.yml and release.yml that the action itself does not do. Its inputs may change in any release.

inputs:
  step:
    description: '`plan`, `comment` or `publish`.'
    required: true
  targets:
    description: For `comment`, the plan's output.
  results:
    description: For `comment`, the results of the plan and of the targets' jobs.
  artifact-id:
    description: For `publish`, the artifact that holds the evidence.
  path:
    description: As for the action.
  base:
    description: As for the action.
  fail-on:
    description: As for the action.
  seed:
    description: As for the action.
  trial:
    description: As for the action.
  replay:
    description: As for the action.
  scan:
    description: As for the action.
  allow-loosening:
    description: As for the action.
  upload:
    description: As for the action.
  artifact-name:
    description: As for the action.
  retention-days:
    description: As for the action.
  release-tag:
    description: As for the action.
  signing-key:
    description: As for the action.
  token:
    description: As for the action.

outputs:
  targets:
    description: From `plan`, a JSON list with the name, the path and the artifact's name of each job.
  artifact-name:
    description: From `plan`, the name of its own artifact, if it had something to report.
  attestations:
    description: From `publish`, a JSON list with the subjects and the predicate of each receipt.

runs:
  using: node24
  main: ../../../dist/action.js
