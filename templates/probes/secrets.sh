# shellcheck shell=sh disable=SC2154,SC2086
# Searches files for secrets. It prints names and the trial's own markers, and never other text of a file.

export LC_ALL=C
set -f
newline='
'

tools_work() {
  [ "$(printf 'a\nb1c\n' | grep -aEo '[0-9]{1,2}c')" = 1c ] || { say cannot secrets grep && return 1; }
}

# real_among FLAG PATTERN FILE BEFORE FORM: whether a match, less what comes BEFORE its value, has FORM and is no placeholder.
real_among() {
  grep -aEo "$1" -e "$2" "$3" | while IFS= read -r hit; do
    hit=${hit%@}
    hit=${hit#$4}
    printf '%s\n' "${hit#"${hit%%[!\"\' ]*}"}"
  done | grep -Eiv -e "$placeholder" | grep -Eq -e "$5"
}

# A file below /usr that a package installed is public, such as the signing key in a project template.
is_packaged() (
  case $1 in /usr/*) set +f ;; *) return 1 ;; esac
  grep -qsxF -e "$1" /var/lib/dpkg/info/*.list || rpm -qf "$1" || apk info -qW "$1"
) >/dev/null

found() {
  is_packaged "$2" || say secret "$1" "$2"
}

# judge FILE FORM: FORM is how much a password must look like one.
judge() {
  if real_among -s "$token" "$1" "" '[A-Z0-9]'; then
    found token "$1"
  elif grep -aE -A 4 -e "$key_head" "$1" | grep -aEq '[A-Za-z0-9+/]{40}'; then
    found key "$1"
  elif real_among -s "$url_password" "$1" "://*:" "$2" || real_among -i "$header" "$1" "*[cCrRnN] " "$2"; then
    found password "$1"
  elif matches "$settings_file|$login_file" "$1" && real_among -i "$setting" "$1" "*[=:]" "$2"; then
    found password "$1"
  elif matches "$code_file" "$1" && real_among -i "$in_code" "$1" "*[=:,]*[\"']" "$2"; then
    found password "$1"
  fi
}

matches() {
  printf '%s\n' "$2" | grep -Eiq -e "$1"
}

named() {
  printf '%s\n' "$batch" | grep -Ei -e "$1"
}

# On a busy host, a file can go between its listing and its reading. That is no fault of grep's.
suspects_among() {
  all=$(grep -lEi -e "$any_sign" "$@")
  [ $? -gt 1 ] || { printf '%s\n' "$all" && return; }
  for file; do
    grep -lEi -e "$any_sign" "$file"
    [ $? -le 1 ] || ! [ -r "$file" ] || return 1
  done
}

# Looks at the files in $batch, one a line.
look_at_batch() {
  [ -n "$batch" ] || return 0
  IFS=$newline
  grep -aHo -e "${prefix}[0-9a-f]*" $batch | while read -r hit; do say marker "${hit%:*}" "${hit##*:}"; done
  for file in $(named "$credential_file"); do found name "$file"; done
  for file in $(named "$one_word_file"); do
    { read -r word || [ -n "$word" ]; } <"$file" && [ "$(grep -c . "$file")" = 1 ] &&
      matches '^[^ ]{8,}$' "$word" && ! matches "$placeholder" "$word" && found word "$file"
  done
  for file in $(named '/g?shadow-?$'); do grep -Eq '^[^:]+:[$][0-9a-z]+[$]' "$file" && found hash "$file"; done
  suspects=$(suspects_among $batch) || say cannot secrets grep
  for file in $suspects; do
    if matches "$login_file" "$file" && ! matches "$example_file" "$file"; then
      judge "$file" "$plain_value"
    else
      judge "$file" "$opaque_value"
    fi
  done
  batch=
}

# read_files ROOT MOST KEY: takes names from find, which prints /. last. After MOST it says KEY, and where it was.
read_files() {
  batch='' count=0
  while IFS= read -r path; do
    [ "$path" = /. ] && { look_at_batch; say did secrets; say searched "$count"; return; }
    [ -f "$path" ] && [ -r "$path" ] || continue
    [ $((count += 1)) -le "$2" ] || { look_at_batch; say "$3" secrets "$1" "$path"; say searched "$2"; return; }
    batch=$batch${batch:+$newline}$path
    [ $((count % 200)) -ne 0 ] || look_at_batch
  done
  say cannot secrets find
}

# search ROOT [PRUNING...]: every small file near the top, and further down those with a likely name.
search() {
  root=$1
  shift
  [ -e "$root" ] || return 0
  set -- "$@" \( -name node_modules -o -name site-packages -o -name dist-packages -o -name objects -path "*.git/*" \) -prune -o \
    -type f -size +0 -size -512
  find -H "$root" /. -maxdepth "$top_depth" -path /. -print -prune -o "$@" -print | read_files "$root" "$most_near" passed
  [ -d "$root" ] || return 0
  IFS=' '
  find -H "$root" /. -maxdepth 16 -path /. -print -prune -o "$@" \( $likely_names \) -print |
    read_files "$root" "$most_likely" stopped
}

# markers_in PATH: in the repository, the twin has a marker wherever the checkout has a secret.
markers_in() {
  [ -e "$1" ] || return 0
  find -H "$1" /. -path /. -print -prune -o -type f -size +0 -exec grep -aHo -e "${prefix}[0-9a-f]*" {} + | {
    ended=
    while IFS= read -r hit; do
      case $hit in /.) ended=1 ;; *":$prefix"*) say marker "${hit%:*}" "${hit##*:}" ;; esac
    done
    if [ -n "$ended" ]; then say did secrets; else say cannot secrets find; fi
  }
}
