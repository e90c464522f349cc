name: Boundary Passport workflow step
description: The steps of check.yml and release.yml that the action itself does not do. Its inputs may change in any release.

inputs:
  step:
    description: '`plan`, `comment`, `publish` or `statement`.'
    required: true
  targets:
    description: For `comment`, the plan's output.
  results:
    description: For `comment`, the results of the plan and of the targets' jobs.
  artifact-id:
    description: For `publish`, the artifact that holds the evidence. For `statement`, the one that `publish` saved.
  keyless:
    description: For `publish`, whether to save the Statements for actions/attest.
  statement:
    description: For `statement`, the number of the one to fetch.
  policy:
    description: For `publish`, set if the evidence was held to a policy.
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
  artifact-id:
    description: From `publish`, the artifact that holds the Statements.
  statements:
    description: From `publish`, a JSON list of their numbers.
  subject-checksums:
    description: From `statement`, for actions/attest.
  predicate-type:
    description: From `statement`, for actions/attest.
  predicate-path:
    description: From `statement`, for actions/attest.

runs:
  using: node24
  main: ../../../dist/action.js
