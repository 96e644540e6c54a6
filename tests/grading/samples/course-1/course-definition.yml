extends: brokerlab
stages:
  - {slug: quiz, name: A quiz, primary_extension_slug: base}
  - {slug: secret-exam, name: An exam, primary_extension_slug: base, hidden: true}
