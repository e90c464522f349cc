name: Boundary Passport
description: Verifies the sealed evidence of an AI agent's sandbox, proves that the check can fail, and uploads the passport.
author: The boundary-passport contributors
branding:
  icon: shield
  color: blue

inputs:
  path:
    description: >-
      What to verify, one path a line: a target, a folder with targets below it, a bare pack or a bundle zip.
      By default, every boundary.yml in the workspace.
    default: .
  fail-on:
    description: The mildest verdict that fails the step, `indeterminate` or `fail`; or `never`.
    default: indeterminate
  seed:
    description: A whole number that picks what the controls corrupt. By default it comes from the pack's digest.
  upload:
    description: Whether to upload passport, bundle, receipt and JSON report as an artifact, `true` or `false`.
    default: 'true'
  artifact-name:
    description: >-
      The artifact's name. A suffix is added if the run already has one of that name.
      By default, `evidence-passport-`, the target's name and a random suffix.
  retention-days:
    description: How many days the artifact is kept. By default, the repository's setting.

outputs:
  verdict:
    description: '`pass`, `fail` or `indeterminate`: the worst among the targets.'
  passport-path:
    description: The path of a copy of the Evidence Passport, one line a target.
  passport-digest:
    description: The passport's SHA-256 in hex, one line a target.
  bundle-digest:
    description: The bundle's SHA-256 in hex, one line a target.
  receipt-path:
    description: The path of this run's receipt, an unsigned in-toto Statement, one line a target.
  artifact-id:
    description: The artifact's id. Empty when nothing was uploaded.
  artifact-url:
    description: Where to download the artifact. Empty when nothing was uploaded.

runs:
  using: node24
  main: dist/action.js
