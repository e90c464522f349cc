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
  base:
    description: >-
      The commit, branch or tag to compare with, or `none`.
      By default, the base of the pull request, the merge group or the push. It is fetched if the clone lacks it.
  policy:
    description: >-
      The path of an organization's policy, to which every target is held. One that is in the repository is read from
      the base, so a pull request cannot weaken it.
  fail-on:
    description: The mildest verdict that fails the step, `indeterminate` or `fail`; or `never`.
    default: indeterminate
  seed:
    description: A whole number that picks what the controls corrupt. By default it comes from the pack's digest.
  trial:
    description: >-
      Whether to run `target.prepare`, observe each target afresh on this runner and verify that, ignoring any
      committed pack. It runs the repository's commands, so it is refused under pull_request_target and workflow_run.
    default: 'false'
  replay:
    description: Whether to run each trial again and compare it with the pack. It is refused where `trial` is.
    default: 'false'
  scan:
    description: >-
      Whether to find the sandboxes that the repository defines and observe each, in place of verifying any
      boundary.yml. The artifact gets a boundary.yml for each. It is refused where `trial` is.
    default: 'false'
  sudo:
    description: >-
      Whether a trial, a replay or a scan may use `sudo -n` for its network lab, which a sandbox with routes needs.
      By default, `true` on GitHub-hosted runners and `false` on others.
  allow-loosening:
    description: Whether a lowered bar, and an accepted regression, are warnings instead of errors.
    default: 'false'
  upload:
    description: Whether to upload passport, bundle, receipt and reports as an artifact.
    default: 'true'
  artifact-name:
    description: >-
      The artifact's name. A suffix is added if the run already has one of that name.
      By default, `evidence-passport-`, the target's name and a random suffix.
  retention-days:
    description: How many days the artifact is kept. By default, the repository's setting.
  comment:
    description: 'Whether to keep one comment on the pull request up to date. It needs `pull-requests: write`.'
    default: 'false'
  release-tag:
    description: >-
      On `pass`, attach passport, bundle, receipt, checksums and field guide to the release or draft with this tag.
      It needs `contents: write`.
  signing-key:
    description: A P-256 or Ed25519 private key in PEM form, from a secret. The receipt is then a Sigstore bundle.
  token:
    description: For the comment, the release, and fetching the base of a private repository.
    default: ${{ github.token }}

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
    description: The path of this run's receipt, an in-toto Statement or its Sigstore bundle, one line a target.
  sarif-path:
    description: The path of the findings as SARIF 2.1.0, for code scanning.
  artifact-id:
    description: The artifact's id. Empty when nothing was uploaded.
  artifact-url:
    description: Where to download the artifact. Empty when nothing was uploaded.

runs:
  using: node24
  main: dist/action.js
