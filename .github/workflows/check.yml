# The merge gate, for other repositories to call. Make its last job the required check: see docs/required-check.md.
name: Boundary check

on:
  workflow_call:
    inputs:
      path:
        description: What to verify, one path a line. By default, every boundary.yml in the repository.
        type: string
        default: .
      base:
        description: The commit, branch or tag to compare with, or `none`. By default, the event's base.
        type: string
        default: ''
      policy:
        description: The path of an organization's policy, to which every target is held.
        type: string
        default: ''
      fail-on:
        description: The mildest verdict that fails, `indeterminate` or `fail`; or `never`.
        type: string
        default: indeterminate
      seed:
        description: A whole number that picks what the controls corrupt.
        type: string
        default: ''
      trial:
        description: Observe each target afresh on the runner, ignoring any committed pack.
        type: boolean
        default: false
      replay:
        description: Run each trial again and compare it with the pack.
        type: boolean
        default: false
      scan:
        description: Find the repository's sandboxes and observe each, in place of verifying any boundary.yml.
        type: boolean
        default: false
      sudo:
        description: Whether the network lab may use `sudo -n`. By default, `true` on GitHub-hosted runners only.
        type: string
        default: ''
      allow-loosening:
        description: Turn a lowered bar, and an accepted regression, into warnings.
        type: boolean
        default: false
      upload:
        description: Upload each target's evidence and reports as an artifact.
        type: boolean
        default: true
      artifact-name:
        description: What the artifacts' names begin with.
        type: string
        default: evidence-passport
      retention-days:
        description: How many days artifacts are kept. 0 is the repository's setting.
        type: number
        default: 0
      comment:
        description: 'Keep one comment on the pull request up to date. The caller must grant `pull-requests: write`.'
        type: boolean
        default: false
      runs-on:
        description: The runner's label, or a JSON list of labels.
        type: string
        default: ubuntu-latest
      submodules:
        description: Whether to check out submodules, `true` or `recursive`. Needed if they hold targets or watched files.
        type: string
        default: 'false'
      lfs:
        description: Download Git LFS files. Needed if evidence or watched files are stored there.
        type: boolean
        default: false
      setup:
        description: A bash script that runs first, after the checkout. Install the sandbox's runtime here.
        type: string
        default: ''
    # The caller passes these in, so there is no environment of this workflow's to keep them in.
    secrets:
      signing-key:
        description: A P-256 or Ed25519 private key in PEM form, to sign the receipts.
        required: false
      token:
        description: A token to use in place of the job's own.
        required: false

jobs:
  plan:
    name: Find targets
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      targets: ${{ steps.plan.outputs.targets }}
      artifact-name: ${{ steps.plan.outputs.artifact-name }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          submodules: ${{ inputs.submodules }}
          lfs: ${{ inputs.lfs }}
          persist-credentials: false
      - name: Run the caller's setup
        if: inputs.setup != ''
        shell: bash
        env:
          SETUP: ${{ inputs.setup }}
        run: bash -eo pipefail -c "$SETUP"
      # Under .git, no search for targets and no watch pattern finds its files, and no commit can put others there.
      - name: Check out the action from this workflow's own commit
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          path: .git/boundary-passport
          persist-credentials: false
      - name: Find targets, and check for removed ones
        id: plan
        uses: ./.git/boundary-passport/.github/actions/step
        with:
          step: plan
          path: ${{ inputs.path }}
          base: ${{ inputs.base }}
          fail-on: ${{ inputs.fail-on }}
          trial: ${{ inputs.trial }}
          replay: ${{ inputs.replay }}
          scan: ${{ inputs.scan }}
          allow-loosening: ${{ inputs.allow-loosening }}
          upload: ${{ inputs.upload }}
          artifact-name: ${{ inputs.artifact-name }}
          retention-days: ${{ inputs.retention-days }}
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env]

  target:
    name: Target ${{ matrix.target.name }}
    needs: plan
    # A removed target fails the plan, and the others are still worth checking.
    if: ${{ !cancelled() && needs.plan.outputs.targets != '' }}
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 60
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        target: ${{ fromJSON(needs.plan.outputs.targets || '[{}]') }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          submodules: ${{ inputs.submodules }}
          lfs: ${{ inputs.lfs }}
          persist-credentials: false
      - name: Run the caller's setup
        if: inputs.setup != ''
        shell: bash
        env:
          SETUP: ${{ inputs.setup }}
        run: bash -eo pipefail -c "$SETUP"
      # Under .git, no search for targets and no watch pattern finds its files, and no commit can put others there.
      - name: Check out the action from this workflow's own commit
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          path: .git/boundary-passport
          persist-credentials: false
      - name: Verify
        uses: ./.git/boundary-passport
        with:
          path: ${{ matrix.target.path }}
          artifact-name: ${{ matrix.target.artifact }}
          policy: ${{ inputs.policy }}
          base: ${{ inputs.base }}
          fail-on: ${{ inputs.fail-on }}
          seed: ${{ inputs.seed }}
          trial: ${{ inputs.trial }}
          replay: ${{ inputs.replay }}
          scan: ${{ inputs.scan }}
          sudo: ${{ inputs.sudo }}
          allow-loosening: ${{ inputs.allow-loosening }}
          upload: ${{ inputs.upload }}
          retention-days: ${{ inputs.retention-days }}
          signing-key: ${{ secrets.signing-key }} # zizmor: ignore[secrets-outside-env]
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env]

  # It names no permissions, and so has the caller's: asking for pull-requests: write would lock out every caller that
  # grants only contents: read. It runs nothing from the caller's repository.
  result:
    name: Result
    needs: [plan, target]
    # GitHub counts a skipped required check as passed, so this job is never skipped.
    if: always()
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 15
    steps:
      - name: Check out the action from this workflow's own commit
        id: action
        if: inputs.comment && !contains(needs.*.result, 'cancelled')
        continue-on-error: true
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          path: boundary-passport
          persist-credentials: false
      - name: Comment on the pull request
        if: steps.action.outcome == 'success'
        continue-on-error: true
        uses: ./boundary-passport/.github/actions/step
        with:
          step: comment
          path: ${{ inputs.path }}
          targets: ${{ needs.plan.outputs.targets }}
          artifact-name: ${{ needs.plan.outputs.artifact-name }}
          results: ${{ needs.plan.result }} ${{ needs.target.result }}
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env]
      - name: Fail unless every job succeeded
        if: always()
        shell: bash
        env:
          PLAN: ${{ needs.plan.result }}
          TARGETS: ${{ needs.target.result }}
        run: |
          if [ "$PLAN" != success ] || [ "$TARGETS" != success ]; then
            echo "::error::Not every job succeeded (finding targets: $PLAN; checking them: $TARGETS). The run's summary says why."
            exit 1
          fi
