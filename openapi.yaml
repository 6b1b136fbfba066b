openapi: 3.1.0
info:
  title: dicetrail
  version: 3.0.0
  description: 'Dice, characters and combat for tabletop games. An operation answers with a signed record, stored before you

    see it, that anyone can replay from its seed. A query answers with `result` and leaves no record.


    Game state comes in with a request and goes back in the result, in a form that the next request accepts

    unchanged. Errors are RFC 9457 problems with a stable `code`. Every call but the export and the feed is also

    at `/graphql`.'
servers:
- url: /
security:
- bearer: []
- {}
tags:
- name: dice
  description: Dice notation as players type it, in four dialects, with exact odds.
- name: 1x
  description: A generic roleplaying game of free-form extras and flaws, played with one d6.
- name: stragimen
  description: Arnold K.'s short game of d10 pools rolled under a stat, for fantasy or science fiction.
- name: batch
  description: Several operations as one record.
- name: trails
  description: Gapless chains of records, from seeds that are committed in advance.
- name: service
  description: Systems, limits, keys, records and their verification.
paths:
  /v1/dice/roll:
    post:
      operationId: diceRoll
      tags:
      - dice
      summary: Roll a dice expression, and show every die and what became of it
      description: Roll a dice expression, and show every die and what became of it.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceRollRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DiceRollCall'
            example:
              expression: 4d6kh3
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/dice/repeat:
    post:
      operationId: diceRepeat
      tags:
      - dice
      summary: Roll one expression several times, such as 4d6kh3 for each of six ability scores
      description: Roll one expression several times, such as 4d6kh3 for each of six ability scores.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceRepeatRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DiceRepeatCall'
            example:
              expression: 4d6kh3
              count: 6
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/dice/inline:
    post:
      operationId: diceInline
      tags:
      - dice
      summary: Roll each [[ ]] of a chat line or macro, and return the text with their values filled in
      description: Roll each [[ ]] of a chat line or macro, and return the text with their values filled in.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceInlineRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DiceInlineCall'
            example:
              text: '[[1d20+5]] to hit, [[1d8+3]] damage'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/dice/draw:
    post:
      operationId: diceDraw
      tags:
      - dice
      summary: Draw on your own random tables, by weights or by die ranges, with or without replacement
      description: Draw on your own random tables, by weights or by die ranges, with or without replacement.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceDrawRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DiceDrawCall'
            example:
              tables:
              - name: Loot
                entries:
                - '[[2d6]] coins'
                - A key
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/dice/sheet:
    post:
      operationId: diceSheet
      tags:
      - dice
      summary: Make a sheet
      description: Make a sheet. In a campaign of dice, `keep` keeps it.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceSheetRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DiceSheetCall'
            example:
              name: Mira
              variables:
                dex: 3
                bow: 1d8+@dex
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/dice/edit:
    post:
      operationId: diceEdit
      tags:
      - dice
      summary: Change a sheet's variables, and say what changed
      description: Change a sheet's variables, and say what changed.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceEditRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DiceEditCall'
            example:
              character:
                name: Mira
                variables:
                  dex: 3
                  bow: 1d8+@dex
              set:
                dex: 4
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/dice/odds:
    post:
      operationId: diceOdds
      tags:
      - dice
      summary: Work out how likely each total is
      description: Work out how likely each total is. If exact figures would take too long, give a marked estimate.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceOddsReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DiceOddsCall'
            example:
              expression: 4d6kh3
  /v1/dice/catalogue:
    get:
      operationId: diceCatalogue
      tags:
      - dice
      summary: List the dialects of dice notation with their modifiers, and the limits
      description: List the dialects of dice notation with their modifiers, and the limits.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceCatalogueReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
  /v1/1x/generate:
    post:
      operationId: onexGenerate
      tags:
      - 1x
      summary: 'Make up to 1,000 characters, ready to play: from an archetype, at random by genre, or to order'
      description: 'Make up to 1,000 characters, ready to play: from an archetype, at random by genre, or to order.


        Dice are drawn for each character in turn: its order in a weighted mix, archetype, number of extras, the

        extras, their levels, then flaw, weapon, sex, name, age, occupation and looks. Nothing that is fixed draws

        a die.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexGenerateRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexGenerateCall'
            example:
              count: 3
              archetype: rogue
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/extra_count:
    post:
      operationId: onexExtraCount
      tags:
      - 1x
      summary: Roll 2D3 for the number of a new character's extras, before choosing them for `generate`
      description: Roll 2D3 for the number of a new character's extras, before choosing them for `generate`.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexExtraCountRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexExtraCountCall'
            example:
              name: Zed
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/townsfolk:
    post:
      operationId: onexTownsfolk
      tags:
      - 1x
      summary: Make up to 1,000 ordinary people, each with a trade, looks, a manner, a want, a secret and ties
      description: Make up to 1,000 ordinary people, each with a trade, looks, a manner, a want, a secret and ties.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexTownsfolkRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexTownsfolkCall'
            example:
              count: 12
              trades:
              - innkeeper
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/foes:
    post:
      operationId: onexFoes
      tags:
      - 1x
      summary: 'Make up to 1,000 foes from dicetrail''s own bestiary, which `catalogue` lists: by name, tag or lot'
      description: 'Make up to 1,000 foes from dicetrail''s own bestiary, which `catalogue` lists: by name, tag or lot.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexFoesRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexFoesCall'
            example:
              foes:
              - foe: Goblin
                count: 3
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/test:
    post:
      operationId: onexTest
      tags:
      - 1x
      summary: Roll a d6 against a chance or the level of an extra
      description: Roll a d6 against a chance or the level of an extra. A 1 always succeeds and a 6 always fails.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexTestRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexTestCall'
            example:
              chance: 3
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/contest:
    post:
      operationId: onexContest
      tags:
      - 1x
      summary: Two tests, attacker first
      description: Two tests, attacker first. Success beats failure, then the higher margin; the defender wins ties.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexContestRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexContestCall'
            example:
              attacker:
                character:
                  name: Ada
                  extras:
                  - name: Swordsman
                    level: 4
                  weapon:
                    name: sword
                extra: Swordsman
              defender:
                chance: 3
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/compulsion:
    post:
      operationId: onexCompulsion
      tags:
      - 1x
      summary: Test at 3 to hold back from a flaw, such as a hatred of goblins
      description: Test at 3 to hold back from a flaw, such as a hatred of goblins. The flaw's own -1 does not apply.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexCompulsionRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexCompulsionCall'
            example:
              flaw: Hates goblins
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/resist:
    post:
      operationId: onexResist
      tags:
      - 1x
      summary: Face fear, a holy symbol, poison or the like, at 3 or at the level of Sneer or Resist disease
      description: 'Face fear, a holy symbol, poison or the like, at 3 or at the level of Sneer or Resist disease.


        No fear and Immunity pass without a roll. Only those with a vampire''s weakness dread holy symbols.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexResistRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexResistCall'
            example:
              character:
                name: Orlov
                extras:
                - name: Stare
                  level: 4
                - name: Sneer
                  level: 5
                flaws:
                - Vampire weaknesses
              threat: holy_symbol
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/attack:
    post:
      operationId: onexAttack
      tags:
      - 1x
      summary: Resolve one attack, through defence, armour and cover to injury and survival
      description: 'Resolve one attack, through defence, armour and cover to injury and survival.


        Dice are drawn in this order: autofire''s 3d6, attack, defence (only after a hit), survival, death.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexAttackRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexAttackCall'
            example:
              attacker:
                name: Ada
                extras:
                - name: Swordsman
                  level: 4
                weapon:
                  name: sword
              defender:
                name: Zed
                damage: 5
                armour:
                  name: coat
                  bonus: 1
              cover: 1
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/banish:
    post:
      operationId: onexBanish
      tags:
      - 1x
      summary: Test Banish undead against one creature
      description: Test Banish undead against one creature. A margin of 0 or 1 routs it, and 2 or more destroys it.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexBanishRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexBanishCall'
            example:
              attacker:
                name: Osric
                extras:
                - name: Banish undead
                  level: 5
              defender:
                name: Orlov
                extras:
                - name: Stare
                  level: 4
                - name: Sneer
                  level: 5
                flaws:
                - Vampire weaknesses
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/stare:
    post:
      operationId: onexStare
      tags:
      - 1x
      summary: Test Stare against one target, who is frozen on a success until the game master clears it
      description: Test Stare against one target, who is frozen on a success until the game master clears it.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexStareRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexStareCall'
            example:
              attacker:
                name: Orlov
                extras:
                - name: Stare
                  level: 4
                - name: Sneer
                  level: 5
                flaws:
                - Vampire weaknesses
              defender:
                name: Ada
                extras:
                - name: Swordsman
                  level: 4
                weapon:
                  name: sword
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/damage:
    post:
      operationId: onexDamage
      tags:
      - 1x
      summary: Deal damage directly, with the survival tests that follow; or stake a vampire, or declare a death
      description: Deal damage directly, with the survival tests that follow; or stake a vampire, or declare a death.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexDamageRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexDamageCall'
            example:
              character:
                name: Zed
                damage: 5
                armour:
                  name: coat
                  bonus: 1
              amount: 3
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/heal:
    post:
      operationId: onexHeal
      tags:
      - 1x
      summary: Take damage away, wake a character or end a condition
      description: Take damage away, wake a character or end a condition. 1X has no healing rule, so nothing is rolled.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexHealRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexHealCall'
            example:
              character:
                name: Zed
                damage: 5
                armour:
                  name: coat
                  bonus: 1
              amount: 2
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/pass_time:
    post:
      operationId: onexPassTime
      tags:
      - 1x
      summary: Let time pass
      description: Let time pass. The unconscious come round, and vampires burn in sunlight or fire. Nothing heals.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexPassTimeRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexPassTimeCall'
            example:
              character:
                name: Orlov
                extras:
                - name: Stare
                  level: 4
                - name: Sneer
                  level: 5
                flaws:
                - Vampire weaknesses
              minutes: 3
              exposed_to:
              - sunlight
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/develop:
    post:
      operationId: onexDevelop
      tags:
      - 1x
      summary: 'Roll a d6 for each extra: at or above its level it rises, and below half its level it falls'
      description: 'Roll a d6 for each extra: at or above its level it rises, and below half its level it falls.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexDevelopRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexDevelopCall'
            example:
              character:
                name: Ada
                extras:
                - name: Swordsman
                  level: 4
                weapon:
                  name: sword
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/gain_extra:
    post:
      operationId: onexGainExtra
      tags:
      - 1x
      summary: Give a character a new extra, at 1D3+2 or at a stated level
      description: Give a character a new extra, at 1D3+2 or at a stated level.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexGainExtraRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexGainExtraCall'
            example:
              character:
                name: Ada
                extras:
                - name: Swordsman
                  level: 4
                weapon:
                  name: sword
              extra:
                name: Riding
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/trade:
    post:
      operationId: onexTrade
      tags:
      - 1x
      summary: Buy or sell weapons, armour and gear at a price, which moves the character's `money`
      description: Buy or sell weapons, armour and gear at a price, which moves the character's `money`.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexTradeRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexTradeCall'
            example:
              character:
                name: Ada
                extras:
                - name: Swordsman
                  level: 4
                weapon:
                  name: sword
                money: 9
              buy:
              - name: rope
              price: 2
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/edit:
    post:
      operationId: onexEdit
      tags:
      - 1x
      summary: Change a sheet, even a dead character's
      description: Change a sheet, even a dead character's. What is renamed gets its new name's rules.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexEditRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexEditCall'
            example:
              character:
                name: Ada
                extras:
                - name: Swordsman
                  level: 4
                weapon:
                  name: sword
              changes:
                weapon:
                  name: spear
                damage: 2
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/start:
    post:
      operationId: onexStart
      tags:
      - 1x
      summary: Begin an encounter and say whose turn it is
      description: Begin an encounter and say whose turn it is. Those with React go first, and the rest by `order`.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexStartRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexStartCall'
            example:
              combatants:
              - character:
                  name: Ada
                  extras:
                  - name: Swordsman
                    level: 4
                  weapon:
                    name: sword
              - character:
                  name: Zed
                  damage: 5
                  armour:
                    name: coat
                    bonus: 1
                side: thugs
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/act:
    post:
      operationId: onexAct
      tags:
      - 1x
      summary: Take one action in an encounter, and get the encounter back with whose turn it is next
      description: Take one action in an encounter, and get the encounter back with whose turn it is next.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexActRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexActCall'
            example:
              encounter:
                combatants:
                - character:
                    name: Ada
                    extras:
                    - name: Swordsman
                      level: 4
                    weapon:
                      name: sword
                - character:
                    name: Zed
                    damage: 5
                    armour:
                      name: coat
                      bonus: 1
                  side: thugs
              action: attack
              target: Zed
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/arrange:
    post:
      operationId: onexArrange
      tags:
      - 1x
      summary: Reorder an encounter, remove or add combatants, or change their sides or tactics
      description: 'Reorder an encounter, remove or add combatants, or change their sides or tactics.


        It takes no turn and rolls no die. Everyone still has exactly one turn in the current round.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexArrangeRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexArrangeCall'
            example:
              encounter:
                combatants:
                - character:
                    name: Ada
                    extras:
                    - name: Swordsman
                      level: 4
                    weapon:
                      name: sword
                - character:
                    name: Zed
                    damage: 5
                    armour:
                      name: coat
                      bonus: 1
                  side: thugs
              turn_order:
              - Zed
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/fight:
    post:
      operationId: onexFight
      tags:
      - 1x
      summary: Play an encounter out by its combatants' tactics, and return the log blow by blow
      description: Play an encounter out by its combatants' tactics, and return the log blow by blow.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexFightRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexFightCall'
            example:
              encounter:
                combatants:
                - character:
                    name: Ada
                    extras:
                    - name: Swordsman
                      level: 4
                    weapon:
                      name: sword
                - character:
                    name: Zed
                    damage: 5
                    armour:
                      name: coat
                      bonus: 1
                  side: thugs
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/end:
    post:
      operationId: onexEnd
      tags:
      - 1x
      summary: Close an encounter and hand back its sheets
      description: Close an encounter and hand back its sheets. Nobody heals or comes round.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexEndRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexEndCall'
            example:
              encounter:
                combatants:
                - character:
                    name: Ada
                    extras:
                    - name: Swordsman
                      level: 4
                    weapon:
                      name: sword
                - character:
                    name: Zed
                    damage: 5
                    armour:
                      name: coat
                      bonus: 1
                  side: thugs
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/blackwart:
    post:
      operationId: onexBlackwart
      tags:
      - 1x
      summary: Roll up Vemnon, Volmar, Vimia, the guards and the shamblers, ready to join an encounter
      description: Roll up Vemnon, Volmar, Vimia, the guards and the shamblers, ready to join an encounter.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexBlackwartRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexBlackwartCall'
            example:
              guards: 2
              shamblers: 4
              zombies: gentle
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/1x/test_odds:
    post:
      operationId: onexTestOdds
      tags:
      - 1x
      summary: The exact odds of a test, for the same request as `test`
      description: The exact odds of a test, for the same request as `test`.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexTestOddsReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexTestOddsCall'
            example:
              chance: 3
  /v1/1x/attack_odds:
    post:
      operationId: onexAttackOdds
      tags:
      - 1x
      summary: 'The exact odds of an attack, for the same request as `attack`: hit, damage, knockout and death'
      description: 'The exact odds of an attack, for the same request as `attack`: hit, damage, knockout and death.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexAttackOddsReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexAttackOddsCall'
            example:
              attacker:
                name: Ada
                extras:
                - name: Swordsman
                  level: 4
                weapon:
                  name: sword
              defender:
                name: Zed
                damage: 5
                armour:
                  name: coat
                  bonus: 1
              cover: 1
  /v1/1x/simulate:
    post:
      operationId: onexSimulate
      tags:
      - 1x
      summary: Fight an encounter many times, for each side's win rate, the length and each combatant's risk
      description: Fight an encounter many times, for each side's win rate, the length and each combatant's risk.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexSimulateReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexSimulateCall'
            example:
              encounter:
                combatants:
                - character:
                    name: Ada
                    extras:
                    - name: Swordsman
                      level: 4
                    weapon:
                      name: sword
                - character:
                    name: Zed
                    damage: 5
                    armour:
                      name: coat
                      bonus: 1
                  side: thugs
              fights: 200
  /v1/1x/balance:
    post:
      operationId: onexBalance
      tags:
      - 1x
      summary: Find the foes that give a party the wanted chance of winning, by simulating fights against them
      description: Find the foes that give a party the wanted chance of winning, by simulating fights against them.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexBalanceReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnexBalanceCall'
            example:
              party:
              - character:
                  name: Ada
                  extras:
                  - name: Swordsman
                    level: 4
                  weapon:
                    name: sword
              foes:
              - foe: Kobold
              win_rate: 0.9
              most: 3
  /v1/1x/catalogue:
    get:
      operationId: onexCatalogue
      tags:
      - 1x
      summary: List the archetypes, extras, flaws, weapons, armour, foes, trades and house rules
      description: List the archetypes, extras, flaws, weapons, armour, foes, trades and house rules.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OnexCatalogueReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
  /v1/stragimen/generate:
    post:
      operationId: stragimenGenerate
      tags:
      - stragimen
      summary: Roll up characters at any level, each with a name, Backgrounds, fitting gear and a stat block
      description: 'Roll up characters at any level, each with a name, Backgrounds, fitting gear and a stat block.


        Draw order: the order, in a weighted mix; 3d6 each for Strength, Agility and Mental Acuity; then the rest

        of that character.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenGenerateRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenGenerateCall'
            example:
              count: 3
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/pick_backgrounds:
    post:
      operationId: stragimenPickBackgrounds
      tags:
      - stragimen
      summary: Pick starting Backgrounds, up to Men/2 + 1 in all, for a character generated with `pick_later`
      description: Pick starting Backgrounds, up to Men/2 + 1 in all, for a character generated with `pick_later`.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenPickBackgroundsRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenPickBackgroundsCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds: []
                items:
                - shiv
                - healing potion
              backgrounds:
              - Assassin
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/townsfolk:
    post:
      operationId: stragimenTownsfolk
      tags:
      - stragimen
      summary: Make up to 1,000 ordinary people, each with a trade, looks, a manner, a want, a secret and ties
      description: Make up to 1,000 ordinary people, each with a trade, looks, a manner, a want, a secret and ties.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenTownsfolkRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenTownsfolkCall'
            example:
              count: 12
              trades:
              - innkeeper
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/foes:
    post:
      operationId: stragimenFoes
      tags:
      - stragimen
      summary: 'Make up to 1,000 foes from dicetrail''s own bestiary, which `catalogue` lists: by name, tag or lot'
      description: 'Make up to 1,000 foes from dicetrail''s own bestiary, which `catalogue` lists: by name, tag or lot.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenFoesRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenFoesCall'
            example:
              foes:
              - foe: Goblin
                count: 3
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/test:
    post:
      operationId: stragimenTest
      tags:
      - stragimen
      summary: 'Test a stat: a save with one d10, or a skill test or research with a pool of up to five'
      description: 'Test a stat: a save with one d10, or a skill test or research with a pool of up to five.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenTestRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenTestCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
              stat: agility
              background: Assassin
              magic_point: true
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/attack:
    post:
      operationId: stragimenAttack
      tags:
      - stragimen
      summary: Roll a pool of one to five d10s; each success is a point of damage
      description: 'Roll a pool of one to five d10s; each success is a point of damage.


        Draw order: the pool, the defender''s save if a house rule gives one, then any death save.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenAttackRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenAttackCall'
            example:
              attacker:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
              defender:
                name: Goblin
                strength: 3
                agility: 4
                mental_acuity: 2
                npc: true
              circumstance: true
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/cast:
    post:
      operationId: stragimenCast
      tags:
      - stragimen
      summary: Cast a known spell for one Magic Point, with no casting roll
      description: 'Cast a known spell for one Magic Point, with no casting roll.


        Draw order: the rounds of fleeing, if it routs; then for each target its save and any death save.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenCastRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenCastCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                spells:
                - Force 2
              spell: Force 2
              targets:
              - name: Goblin
                strength: 3
                agility: 4
                mental_acuity: 2
                npc: true
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/use:
    post:
      operationId: stragimenUse
      tags:
      - stragimen
      summary: Use an item, whose effect is a spell at no cost in Magic Points
      description: Use an item, whose effect is a spell at no cost in Magic Points. Its last use removes it.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenUseRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenUseCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                hp: 1
              item: healing potion
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/damage:
    post:
      operationId: stragimenDamage
      tags:
      - stragimen
      summary: Deal damage directly
      description: Deal damage directly. Tenacious applies, and damage at 0 HP forces a death save.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenDamageRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenDamageCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
              amount: 3
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/heal:
    post:
      operationId: stragimenHeal
      tags:
      - stragimen
      summary: Restore HP, up to the maximum
      description: Restore HP, up to the maximum. It ends dying, but today's failed death saves still count.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenHealRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenHealCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                hp: 1
              amount: 3
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/death_save:
    post:
      operationId: stragimenDeathSave
      tags:
      - stragimen
      summary: Roll a dying character's Strength save
      description: Roll a dying character's Strength save. The third failure in a day kills.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenDeathSaveRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenDeathSaveCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                hp: 0
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/stabilise:
    post:
      operationId: stragimenStabilise
      tags:
      - stragimen
      summary: Stop a dying character's death saves
      description: Stop a dying character's death saves. It takes an ally's action and no roll; HP stay at 0.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenStabiliseRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenStabiliseCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                hp: 0
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/lunch:
    post:
      operationId: stragimenLunch
      tags:
      - stragimen
      summary: Eat a hearty lunch, once a day, and regain all HP or what the house rule allows
      description: Eat a hearty lunch, once a day, and regain all HP or what the house rule allows.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenLunchRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenLunchCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                hp: 1
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/sleep:
    post:
      operationId: stragimenSleep
      tags:
      - stragimen
      summary: Get a good night's sleep, once a day, and regain all HP and Magic Points
      description: Get a good night's sleep, once a day, and regain all HP and Magic Points.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenSleepRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenSleepCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                hp: 1
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/new_day:
    post:
      operationId: stragimenNewDay
      tags:
      - stragimen
      summary: 'Start a day, slept or not: Magic Points, Lucky, Tenacious and rests return; failed saves clear'
      description: 'Start a day, slept or not: Magic Points, Lucky, Tenacious and rests return; failed saves clear.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenNewDayRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenNewDayCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                mp: 0
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/inventory:
    post:
      operationId: stragimenInventory
      tags:
      - stragimen
      summary: Take, drop and sell items, and gain or pay gold
      description: Take, drop and sell items, and gain or pay gold. Armour moves HP with it; a full pack is refused.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenInventoryRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenInventoryCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
              take:
              - leather armour
              gold: 5
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/trade:
    post:
      operationId: stragimenTrade
      tags:
      - stragimen
      summary: Buy or sell items at a price in gold
      description: Buy or sell items at a price in gold. Stragimen lists no prices, so it is the game master's.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenTradeRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenTradeCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                gold: 9
              buy:
              - rope
              price: 2
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/award:
    post:
      operationId: stragimenAward
      tags:
      - stragimen
      summary: Give XP
      description: Give XP. Every tenth point is a level, up to 10, and each level is one pick for `advance`.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenAwardRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenAwardCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
              xp: 12
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/advance:
    post:
      operationId: stragimenAdvance
      tags:
      - stragimen
      summary: Pick the next level's Advancement, or at levels 3, 6 and 9 raise a stat instead
      description: Pick the next level's Advancement, or at levels 3, 6 and 9 raise a stat instead.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenAdvanceRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenAdvanceCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                xp: 12
              advancement: lucky
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/grant:
    post:
      operationId: stragimenGrant
      tags:
      - stragimen
      summary: Give an Advancement outside levels, as in sci-fi
      description: Give an Advancement outside levels, as in sci-fi. The limit of three and the spell trees hold.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenGrantRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenGrantCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                setting: sci_fi
              advancement: combat_reflexes
              source: second heart
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/revoke:
    post:
      operationId: stragimenRevoke
      tags:
      - stragimen
      summary: Take away a granted Advancement, with the Background, spell, slot or HP that it gave
      description: Take away a granted Advancement, with the Background, spell, slot or HP that it gave.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenRevokeRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenRevokeCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                advancements:
                - name: combat_reflexes
                  granted: true
                  source: second heart
              source: second heart
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/edit:
    post:
      operationId: stragimenEdit
      tags:
      - stragimen
      summary: Change a sheet, even a dead character's
      description: Change a sheet, even a dead character's. Maximum HP and slots move with their formulas; wounds stay.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenEditRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenEditCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                hp: 1
              changes:
                agility: 6
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/start:
    post:
      operationId: stragimenStart
      tags:
      - stragimen
      summary: Begin an encounter and say whose turn it is
      description: Begin an encounter and say whose turn it is. Combatants take one action a turn, by `order`.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenStartRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenStartCall'
            example:
              combatants:
              - character:
                  name: Ada
                  strength: 3
                  agility: 5
                  mental_acuity: 3
                  backgrounds:
                  - Knowledge of Poison
                  - Assassin
                  items:
                  - shiv
                  - healing potion
                side: party
              - character:
                  name: Goblin
                  strength: 3
                  agility: 4
                  mental_acuity: 2
                  npc: true
                side: goblins
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/act:
    post:
      operationId: stragimenAct
      tags:
      - stragimen
      summary: Take one action and move on to the next turn
      description: Take one action and move on to the next turn. The dying make their saves on the way.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenActRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenActCall'
            example:
              encounter:
                combatants:
                - character:
                    name: Ada
                    strength: 3
                    agility: 5
                    mental_acuity: 3
                    backgrounds:
                    - Knowledge of Poison
                    - Assassin
                    items:
                    - shiv
                    - healing potion
                  side: party
                - character:
                    name: Goblin
                    strength: 3
                    agility: 4
                    mental_acuity: 2
                    npc: true
                  side: goblins
              action: attack
              target: Goblin
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/arrange:
    post:
      operationId: stragimenArrange
      tags:
      - stragimen
      summary: Reorder an encounter, remove or add combatants, or change their sides or tactics
      description: 'Reorder an encounter, remove or add combatants, or change their sides or tactics.


        It takes no turn and rolls no die. Everyone still has exactly one turn in the current round.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenArrangeRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenArrangeCall'
            example:
              encounter:
                combatants:
                - character:
                    name: Ada
                    strength: 3
                    agility: 5
                    mental_acuity: 3
                    backgrounds:
                    - Knowledge of Poison
                    - Assassin
                    items:
                    - shiv
                    - healing potion
                  side: party
                - character:
                    name: Goblin
                    strength: 3
                    agility: 4
                    mental_acuity: 2
                    npc: true
                  side: goblins
              turn_order:
              - Goblin
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/fight:
    post:
      operationId: stragimenFight
      tags:
      - stragimen
      summary: Play an encounter out by each combatant's tactics, spells, healing and Lucky included
      description: Play an encounter out by each combatant's tactics, spells, healing and Lucky included.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenFightRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenFightCall'
            example:
              encounter:
                combatants:
                - character:
                    name: Ada
                    strength: 3
                    agility: 5
                    mental_acuity: 3
                    backgrounds:
                    - Knowledge of Poison
                    - Assassin
                    items:
                    - shiv
                    - healing potion
                  side: party
                - character:
                    name: Goblin
                    strength: 3
                    agility: 4
                    mental_acuity: 2
                    npc: true
                  side: goblins
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/end:
    post:
      operationId: stragimenEnd
      tags:
      - stragimen
      summary: Close an encounter and hand back its sheets
      description: Close an encounter and hand back its sheets. The dying become stable, except under until_healed.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenEndRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenEndCall'
            example:
              encounter:
                combatants:
                - character:
                    name: Ada
                    strength: 3
                    agility: 5
                    mental_acuity: 3
                    backgrounds:
                    - Knowledge of Poison
                    - Assassin
                    items:
                    - shiv
                    - healing potion
                  side: party
                - character:
                    name: Goblin
                    strength: 3
                    agility: 4
                    mental_acuity: 2
                    npc: true
                  side: goblins
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/lucky:
    post:
      operationId: stragimenLucky
      tags:
      - stragimen
      summary: Reroll one die of a pending roll, or accept it
      description: 'Reroll one die of a pending roll, or accept it.


        The result is worked out afresh from the sheets as they were before the roll, so damage and Tenacious

        apply once. Draw order: the new face, then any die that only the new outcome calls for.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenLuckyRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenLuckyCall'
            example:
              pending:
                dice:
                - number: 1
                  roller: Ada
                  seat: 0
                  purpose: test
                  sides: 10
                  face: 9
                test:
                  character:
                    name: Ada
                    strength: 3
                    agility: 5
                    mental_acuity: 3
                    backgrounds:
                    - Knowledge of Poison
                    - Assassin
                    items:
                    - shiv
                    - healing potion
                    advancements:
                    - lucky
                  kind: save
                  stat: agility
              choice: reroll
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/stragimen/picks:
    post:
      operationId: stragimenPicks
      tags:
      - stragimen
      summary: List every Advancement as legal for the next pick, or with the rule that forbids it
      description: List every Advancement as legal for the next pick, or with the rule that forbids it.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenPicksReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenPicksCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                xp: 12
  /v1/stragimen/test_odds:
    post:
      operationId: stragimenTestOdds
      tags:
      - stragimen
      summary: The exact odds of a save, skill test or research, before any Lucky
      description: The exact odds of a save, skill test or research, before any Lucky.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenTestOddsReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenTestOddsCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
              stat: agility
              background: Assassin
              magic_point: true
  /v1/stragimen/attack_odds:
    post:
      operationId: stragimenAttackOdds
      tags:
      - stragimen
      summary: 'The exact odds of an attack, before any Lucky: a hit, each amount of damage, a knockout and a death'
      description: 'The exact odds of an attack, before any Lucky: a hit, each amount of damage, a knockout and a death.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenAttackOddsReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenAttackOddsCall'
            example:
              attacker:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
              defender:
                name: Goblin
                strength: 3
                agility: 4
                mental_acuity: 2
                npc: true
              circumstance: true
  /v1/stragimen/death_odds:
    post:
      operationId: stragimenDeathOdds
      tags:
      - stragimen
      summary: The exact odds that a dying character is dead within some number of death saves, before any Lucky
      description: The exact odds that a dying character is dead within some number of death saves, before any Lucky.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenDeathOddsReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenDeathOddsCall'
            example:
              character:
                name: Ada
                strength: 3
                agility: 5
                mental_acuity: 3
                backgrounds:
                - Knowledge of Poison
                - Assassin
                items:
                - shiv
                - healing potion
                hp: 0
              saves: 5
  /v1/stragimen/simulate:
    post:
      operationId: stragimenSimulate
      tags:
      - stragimen
      summary: 'Fight an encounter many times: each side''s win rate, the length, and each combatant''s risk'
      description: 'Fight an encounter many times: each side''s win rate, the length, and each combatant''s risk.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenSimulateReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenSimulateCall'
            example:
              encounter:
                combatants:
                - character:
                    name: Ada
                    strength: 3
                    agility: 5
                    mental_acuity: 3
                    backgrounds:
                    - Knowledge of Poison
                    - Assassin
                    items:
                    - shiv
                    - healing potion
                  side: party
                - character:
                    name: Goblin
                    strength: 3
                    agility: 4
                    mental_acuity: 2
                    npc: true
                  side: goblins
              fights: 100
  /v1/stragimen/balance:
    post:
      operationId: stragimenBalance
      tags:
      - stragimen
      summary: Find the foes that give a party the wanted chance of winning, by simulating fights against them
      description: Find the foes that give a party the wanted chance of winning, by simulating fights against them.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenBalanceReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StragimenBalanceCall'
            example:
              party:
              - character:
                  name: Ada
                  strength: 3
                  agility: 5
                  mental_acuity: 3
                  backgrounds:
                  - Knowledge of Poison
                  - Assassin
                  items:
                  - shiv
                  - healing potion
              foes:
              - foe: Kobold
              win_rate: 0.9
              most: 3
  /v1/stragimen/catalogue:
    get:
      operationId: stragimenCatalogue
      tags:
      - stragimen
      summary: List the spells, Advancements, Backgrounds, gear, foes, trades and house rules
      description: List the spells, Advancements, Backgrounds, gear, foes, trades and house rules.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StragimenCatalogueReply'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
  /v1/batch:
    post:
      operationId: batch
      tags:
      - batch
      summary: 'Run several operations from one seed and keep them as one record: all of them, or none'
      description: 'Run several operations from one seed and keep them as one record: all of them, or none.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchRecord'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchCall'
            example:
              calls:
              - operation: dice.roll
                request:
                  expression: 4d6kh3
              - operation: dice.roll
                request:
                  expression: 4d6kh3
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/systems:
    get:
      operationId: systems
      tags:
      - service
      summary: List every system with its operations
      description: List every system with its operations.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Systems'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters: []
  /v1/limits:
    get:
      operationId: limits
      tags:
      - service
      summary: List the limits on a request
      description: List the limits on a request.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Limits'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters: []
  /v1/keys:
    get:
      operationId: keys
      tags:
      - service
      summary: List the public keys under which this service's records verify
      description: List the public keys under which this service's records verify.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Keys'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters: []
  /v1/records/{id}:
    get:
      operationId: record
      tags:
      - service
      summary: Read a stored record
      description: Read a stored record. Of a hidden one you get the proof, unless you send a token that may see it.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The record's id.
        schema:
          type: string
          maxLength: 100
  /v1/records/{id}/characters.csv:
    get:
      operationId: recordCharacters
      tags:
      - service
      summary: Download a record's `characters`, or those of its encounter, as CSV, if you may read the record
      description: Download a record's `characters`, or those of its encounter, as CSV, if you may read the record.
      responses:
        '200':
          description: Done.
          content:
            text/csv:
              schema:
                type: string
                description: The file.
            text/plain:
              schema:
                type: string
                description: The file.
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The record's id.
        schema:
          type: string
          maxLength: 100
      - name: format
        in: query
        required: false
        description: csv-semicolon is for Excel in countries that write a decimal comma.
        schema:
          type: string
          enum:
          - csv
          - csv-semicolon
  /v1/records/{id}/characters.md:
    get:
      operationId: recordNotes
      tags:
      - service
      summary: Download a record's `characters`, or those of its encounter, as Markdown, if you may read it
      description: Download a record's `characters`, or those of its encounter, as Markdown, if you may read it.
      responses:
        '200':
          description: Done.
          content:
            text/markdown:
              schema:
                type: string
                description: The file.
            text/plain:
              schema:
                type: string
                description: The file.
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The record's id.
        schema:
          type: string
          maxLength: 100
  /v1/trails/{id}/characters.csv:
    get:
      operationId: campaignCharacters
      tags:
      - trails
      summary: Download a campaign's sheets as CSV
      description: Download a campaign's sheets as CSV. Only the owner gets those behind the screen.
      responses:
        '200':
          description: Done.
          content:
            text/csv:
              schema:
                type: string
                description: The file.
            text/plain:
              schema:
                type: string
                description: The file.
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
      - name: format
        in: query
        required: false
        description: csv-semicolon is for Excel in countries that write a decimal comma.
        schema:
          type: string
          enum:
          - csv
          - csv-semicolon
  /v1/trails/{id}/characters.md:
    get:
      operationId: campaignNotes
      tags:
      - trails
      summary: Download a campaign's sheets as Markdown
      description: Download a campaign's sheets as Markdown. Only the owner gets those behind the screen.
      responses:
        '200':
          description: Done.
          content:
            text/markdown:
              schema:
                type: string
                description: The file.
            text/plain:
              schema:
                type: string
                description: The file.
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/verify:
    post:
      operationId: verify
      tags:
      - service
      summary: 'Check records under this service''s keys: their signatures, their dice, and their results by replay'
      description: 'Check records under this service''s keys: their signatures, their dice, and their results by replay.


        This takes the service''s word. To take nobody''s, run `dicetrail verify` with a key that you hold.'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              description: A record, or an export.
              type: object
              additionalProperties: true
            example:
              draws:
              - - 20
                - 10
              id: 5bf168b9457f8c74e2add631267d30c58784
              operation: dice.roll
              request:
                dialect: standard
                expression: 1d20
                variables: {}
              result:
                comment: null
                exact: null
                terms:
                - dice:
                  - face: 10
                    fate:
                    - kept
                    value: 10
                  label: null
                  notation: 1d20
                  sides: 20
                  total: 10
                text: 1d20 (10) = 10
                total: 10
              revisions:
                dice: 1
              seed: a
              version: 1.0.0
              proof:
                body_hash: 3f9d83e6312a28ca5dbaa233fc6312ae105a08425e283017fab3e7f5c71a5acd
                format: 1
                key_id: d8a00db50bc9f878
                source: caller
                time: '2027-01-04T11:41:36.199Z'
                hash: 55f8261ea79ffe65b96d77f617efee761218710b89fbc3e95d9450c0a065e2e4
                signature: 0f2b42a17ab0ea8a62b02f43cd313d03ce7956aff1dc8c4e531c413963b0947cae999cb81bf7d9b50b9641181a2ac0032fe889b205e3750128117a692bbc050a
      parameters:
      - name: require
        in: query
        required: false
        description: 'Fail unless dice were rolled, and all from such a seed; a joint one counts as committed. plain: fail
          if anything is not plain play.'
        schema:
          type: string
          enum:
          - committed
          - joint
          - plain
      - name: trail
        in: query
        required: false
        description: Fail unless it is on this trail.
        schema:
          type: string
          maxLength: 100
      - name: actor
        in: query
        required: false
        description: Fail unless it is in this actor's name.
        schema:
          type: string
          minLength: 1
          maxLength: 100
  /v1/trails:
    post:
      operationId: createTrail
      tags:
      - trails
      summary: Start a trail, or with `game` a campaign
      description: Start a trail, or with `game` a campaign. Its first record commits to the seed of the first roll.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewTrail'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 200
                  description: What the table, campaign or client is called.
                  default: ''
                allow_chosen_dice:
                  type: boolean
                  description: Whether players may pass `seed` or `faces`.
                  default: false
                game:
                  type:
                  - string
                  - 'null'
                  maxLength: 100
                  description: For a campaign, the game that it keeps, such as 1x.
                house_rules:
                  description: The game's house rules. Those left out are by the book.
                characters:
                  type: array
                  items:
                    $ref: '#/components/schemas/LoadedCharacterInput'
                  maxItems: 2000
                  description: The characters.
                  default: []
                encounter:
                  description: The encounter, with a name for each combatant's `character`.
                tables:
                  type: array
                  items:
                    $ref: '#/components/schemas/CampaignTableInput'
                  maxItems: 500
                  description: The kept tables and decks. Only the owner gets screened ones.
                  default: []
              required: []
              additionalProperties: false
            example:
              name: Thursday table
      parameters: []
    get:
      operationId: trails
      tags:
      - trails
      summary: List the trails that were started with your API key
      description: List the trails that were started with your API key.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrailPage'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: cursor
        in: query
        required: false
        description: The `next_cursor` of the page before.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
      - name: limit
        in: query
        required: false
        description: The most to return.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
  /v1/trails/{id}:
    get:
      operationId: trail
      tags:
      - trails
      summary: Show a trail's head, length and next commitment
      description: Show a trail's head, length and next commitment.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trail'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
    delete:
      operationId: deleteTrail
      tags:
      - trails
      summary: Erase a trail with all its records and tokens, and show how it last stood
      description: Erase a trail with all its records and tokens, and show how it last stood. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trail'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/records:
    get:
      operationId: trailRecords
      tags:
      - trails
      summary: Read a page of a trail's records
      description: Read a page of a trail's records. One that you may not see comes as its proof alone.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordPage'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
      - name: cursor
        in: query
        required: false
        description: 'The index to start from: the `next_cursor` of the page before.'
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: limit
        in: query
        required: false
        description: The most to return.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
      - name: actor
        in: query
        required: false
        description: Only this actor's records.
        schema:
          type: string
          minLength: 1
          maxLength: 100
      - name: operation
        in: query
        required: false
        description: Only records of this operation that you may see.
        schema:
          type: string
          maxLength: 100
  /v1/trails/{id}/fairness:
    get:
      operationId: trailFairness
      tags:
      - trails
      summary: Count how the server's dice fell on a trail, and test them
      description: Count how the server's dice fell on a trail, and test them. Only the owner's count has hidden dice.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fairness'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
      - name: actor
        in: query
        required: false
        description: Count only the dice rolled in this name.
        schema:
          type: string
          minLength: 1
          maxLength: 100
  /v1/trails/{id}/access:
    get:
      operationId: trailAccess
      tags:
      - trails
      summary: Show what the token that you sent allows, and the commitment for its next joint roll
      description: Show what the token that you sent allows, and the commitment for its next joint roll.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Access'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
      - name: actor
        in: query
        required: false
        description: 'For the owner: the actor whose commitment to give.'
        schema:
          type: string
          minLength: 1
          maxLength: 100
  /v1/trails/{id}/tokens:
    post:
      operationId: createToken
      tags:
      - trails
      summary: Make a token for a player or a spectator
      description: Make a token for a player or a spectator. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                actor:
                  type:
                  - string
                  - 'null'
                  minLength: 1
                  maxLength: 100
                  description: The name under which the player will roll.
                role:
                  type: string
                  enum:
                  - player
                  - read
                  description: A player rolls and reads; `read` only reads.
                  default: player
              required: []
              additionalProperties: false
            example:
              actor: Ada
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
    get:
      operationId: trailTokens
      tags:
      - trails
      summary: List a trail's tokens
      description: List a trail's tokens. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grants'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/tokens/{token_id}:
    delete:
      operationId: revokeToken
      tags:
      - trails
      summary: End a token at once
      description: End a token at once. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grant'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
      - name: token_id
        in: path
        required: true
        description: The token's `id`.
        schema:
          type: string
          maxLength: 32
          pattern: ^(?:[0-9a-f]{32})$
  /v1/trails/{id}/owner_token:
    post:
      operationId: replaceOwnerToken
      tags:
      - trails
      summary: Make a new owner token and end the old one
      description: Make a new owner token and end the old one. For the API key that started the trail, or the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/reveal:
    post:
      operationId: revealRecord
      tags:
      - trails
      summary: Show everyone a hidden or screened record, or all of them, in a new record
      description: Show everyone a hidden or screened record, or all of them, in a new record. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                index:
                  type:
                  - integer
                  - 'null'
                  minimum: 0
                  maximum: 2147483647
                  description: The hidden or screened record's place on the trail.
                all:
                  type: boolean
                  description: Reveal every record so far, in place of one.
                  default: false
              required: []
              additionalProperties: false
            example:
              index: 1
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/close:
    post:
      operationId: closeTrail
      tags:
      - trails
      summary: End a trail with a last record
      description: End a trail with a last record. Nothing can be added or revealed after it. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                reveal:
                  type: boolean
                  description: First reveal every record, which cannot be done afterwards.
                  default: false
              required: []
              additionalProperties: false
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/game:
    get:
      operationId: campaignGame
      tags:
      - trails
      summary: Show a campaign's house rules, characters and encounter, as your token may see them
      description: Show a campaign's house rules, characters and encounter, as your token may see them.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignGame'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
      - name: layouts
        in: query
        required: false
        description: Whether to add how each sheet is drawn.
        schema:
          type: boolean
  /v1/trails/{id}/characters:
    post:
      operationId: setCharacter
      tags:
      - trails
      summary: Add or replace a kept character, or change its player or whether it is screened
      description: Add or replace a kept character, or change its player or whether it is screened. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                character:
                  description: The sheet, or a kept character's name to change only the rest.
                player:
                  type:
                  - string
                  - 'null'
                  maxLength: 100
                  description: Who plays it, as their token's `actor`. Empty for nobody.
                screened:
                  type:
                  - boolean
                  - 'null'
                  description: 'Whether it is behind the screen. Default: if it has no player.'
                shown:
                  anyOf:
                  - type: string
                    enum:
                    - looks
                    - sheet
                  - type: 'null'
                  description: 'What players see of one in the open that has no player: its name, looks and rough health while
                    it stays screened, or its whole sheet. Default: looks, if its persona has a secret or ties.'
              required:
              - character
              additionalProperties: false
            example:
              character:
                name: Ogre
                extras:
                - name: Club
                  level: 4
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
    delete:
      operationId: removeCharacter
      tags:
      - trails
      summary: Remove a character who is not in the encounter
      description: Remove a character who is not in the encounter. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: name
        in: query
        required: true
        description: The character's name.
        schema:
          type: string
          minLength: 1
          maxLength: 100
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/house_rules:
    post:
      operationId: setHouseRules
      tags:
      - trails
      summary: Replace a campaign's house rules
      description: Replace a campaign's house rules. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                house_rules:
                  description: The game's house rules. Those left out are by the book.
              required:
              - house_rules
              additionalProperties: false
            example:
              house_rules:
                min_damage: 1
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/tables:
    post:
      operationId: setTable
      tags:
      - trails
      summary: Keep a random table or a deck, for `dice.draw` to name
      description: Keep a random table or a deck, for `dice.draw` to name. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                table:
                  $ref: '#/components/schemas/DiceTableInput'
                  description: The table, as `dice.draw` takes one.
                screened:
                  type:
                  - boolean
                  - 'null'
                  description: 'Whether only the owner sees it and draws on it. Default: as it was, or else yes.'
              required:
              - table
              additionalProperties: false
            example:
              table:
                name: Omens
                deck: true
                entries:
                - Sun
                - Moon
              screened: false
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
    delete:
      operationId: removeTable
      tags:
      - trails
      summary: Remove a kept table or deck
      description: Remove a kept table or deck. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: name
        in: query
        required: true
        description: The table's name.
        schema:
          type: string
          minLength: 1
          maxLength: 100
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/shuffle:
    post:
      operationId: shuffle
      tags:
      - trails
      summary: Put every drawn card back into a kept deck
      description: Put every drawn card back into a kept deck. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                table:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: The deck's name.
              required:
              - table
              additionalProperties: false
            example:
              table: Omens
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/undo:
    post:
      operationId: undo
      tags:
      - trails
      summary: Write back what one record read, if what it wrote is still current
      description: Write back what one record read, if what it wrote is still current. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                index:
                  type:
                  - integer
                  - 'null'
                  minimum: 0
                  maximum: 2147483647
                  description: 'The record to undo. Default: the last change that still stands.'
              required: []
              additionalProperties: false
            example: {}
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/party:
    post:
      operationId: forParty
      tags:
      - trails
      summary: Run one operation for each living character that has a player, skipping any whom the rules refuse
      description: Run one operation for each living character that has a player, skipping any whom the rules refuse.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                seed:
                  anyOf:
                  - type: string
                    maxLength: 1000
                  - type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  - type: 'null'
                  description: Your own seed; an integer means its digits. The same request and seed give the same result.
                revision:
                  anyOf:
                  - type: integer
                    minimum: 1
                    maximum: 1000000
                  - type: object
                    additionalProperties:
                      type: integer
                      minimum: 1
                      maximum: 1000000
                    maxProperties: 100
                  - type: 'null'
                  description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
                client_seed:
                  anyOf:
                  - type: string
                    maxLength: 1000
                  - type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  - type: 'null'
                  description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
                commitment:
                  type:
                  - string
                  - 'null'
                  maxLength: 64
                  pattern: ^(?:[0-9a-f]{64})$
                  description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores
                    it.'
                faces:
                  type:
                  - array
                  - 'null'
                  items:
                    type:
                    - integer
                    - 'null'
                    minimum: 0
                    maximum: 2147483647
                  maxItems: 10000
                  description: Physical dice, in draw order. A null, or the list's end, is rolled.
                label:
                  type:
                  - string
                  - 'null'
                  maxLength: 500
                  description: What the roll is for; signed with it.
                trail:
                  type:
                  - string
                  - 'null'
                  maxLength: 20
                  pattern: ^(?:[0-9a-f]{20})$
                  description: The trail to append to. A trail's token implies it.
                actor:
                  type:
                  - string
                  - 'null'
                  minLength: 1
                  maxLength: 100
                  description: Who rolls. Only the owner may name someone else.
                after:
                  type:
                  - string
                  - 'null'
                  maxLength: 64
                  pattern: ^(?:[0-9a-f]{64})$
                  description: Refuse the call unless this is still the trail's head.
                visibility:
                  type: string
                  enum:
                  - public
                  - gm
                  - blind
                  description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
                  default: public
                keep:
                  type: boolean
                  description: In a campaign, keep the characters that this call makes.
                  default: false
                player:
                  type:
                  - string
                  - 'null'
                  minLength: 1
                  maxLength: 100
                  description: With `keep`, who plays them.
                screened:
                  type:
                  - boolean
                  - 'null'
                  description: 'Whether the characters made are behind the screen. Default: if they have no player.'
                view:
                  type: boolean
                  description: In a campaign, answer with the short view that players get.
                  default: false
                refused:
                  type:
                  - integer
                  - 'null'
                  minimum: 0
                  maximum: 2147483647
                  description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
                operation:
                  type: string
                  maxLength: 100
                  description: An operation that takes a `character`, such as award.
                request:
                  description: The rest of its request.
              required:
              - operation
              additionalProperties: false
            example:
              operation: develop
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/tactics:
    post:
      operationId: playByTactics
      tags:
      - trails
      summary: Play the game master's combatants by tactics, up to the next player's turn
      description: Play the game master's combatants by tactics, up to the next player's turn. For the owner.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                seed:
                  anyOf:
                  - type: string
                    maxLength: 1000
                  - type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  - type: 'null'
                  description: Your own seed; an integer means its digits. The same request and seed give the same result.
                revision:
                  anyOf:
                  - type: integer
                    minimum: 1
                    maximum: 1000000
                  - type: object
                    additionalProperties:
                      type: integer
                      minimum: 1
                      maximum: 1000000
                    maxProperties: 100
                  - type: 'null'
                  description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
                client_seed:
                  anyOf:
                  - type: string
                    maxLength: 1000
                  - type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  - type: 'null'
                  description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
                commitment:
                  type:
                  - string
                  - 'null'
                  maxLength: 64
                  pattern: ^(?:[0-9a-f]{64})$
                  description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores
                    it.'
                faces:
                  type:
                  - array
                  - 'null'
                  items:
                    type:
                    - integer
                    - 'null'
                    minimum: 0
                    maximum: 2147483647
                  maxItems: 10000
                  description: Physical dice, in draw order. A null, or the list's end, is rolled.
                label:
                  type:
                  - string
                  - 'null'
                  maxLength: 500
                  description: What the roll is for; signed with it.
                trail:
                  type:
                  - string
                  - 'null'
                  maxLength: 20
                  pattern: ^(?:[0-9a-f]{20})$
                  description: The trail to append to. A trail's token implies it.
                actor:
                  type:
                  - string
                  - 'null'
                  minLength: 1
                  maxLength: 100
                  description: Who rolls. Only the owner may name someone else.
                after:
                  type:
                  - string
                  - 'null'
                  maxLength: 64
                  pattern: ^(?:[0-9a-f]{64})$
                  description: Refuse the call unless this is still the trail's head.
                visibility:
                  type: string
                  enum:
                  - public
                  - gm
                  - blind
                  description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
                  default: public
                keep:
                  type: boolean
                  description: In a campaign, keep the characters that this call makes.
                  default: false
                player:
                  type:
                  - string
                  - 'null'
                  minLength: 1
                  maxLength: 100
                  description: With `keep`, who plays them.
                screened:
                  type:
                  - boolean
                  - 'null'
                  description: 'Whether the characters made are behind the screen. Default: if they have no player.'
                view:
                  type: boolean
                  description: In a campaign, answer with the short view that players get.
                  default: false
                refused:
                  type:
                  - integer
                  - 'null'
                  minimum: 0
                  maximum: 2147483647
                  description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
              required: []
              additionalProperties: false
            example: {}
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/asks:
    post:
      operationId: ask
      tags:
      - trails
      summary: Fix a call for players to roll once; or as a player, ask the owner for a call that is not yours
      description: Fix a call for players to roll once; or as a player, ask the owner for a call that is not yours.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                operation:
                  type: string
                  maxLength: 100
                  description: Such as dice.roll or 1x.test; or tactics, for the foes' turns.
                request:
                  description: Its request. `character` defaults to each player's only one.
                of:
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  maxItems: 50
                  description: 'The players whom the owner asks. Default: whoever plays `character`.'
                  default: []
                open:
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  maxItems: 20
                  description: The top-level fields of the request that the answerer fills in, unless the ask sets them.
                  default: []
                at_once:
                  type: boolean
                  description: 'For tactics: a client whose user has agreed answers with no tap.'
                  default: false
                visibility:
                  type: string
                  enum:
                  - public
                  - gm
                  - blind
                  description: Who sees each answer. The ask itself is public.
                  default: public
                label:
                  type:
                  - string
                  - 'null'
                  maxLength: 500
                  description: What the roll is for. Each answer has it.
                keep:
                  type: boolean
                  description: Keep the characters that an answer makes, as the answerer's.
                  default: false
              required:
              - operation
              additionalProperties: false
            example:
              operation: dice.roll
              request:
                expression: 1d20+5
              of:
              - Ada
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
    get:
      operationId: trailAsks
      tags:
      - trails
      summary: List the asks that wait, as your token may see them
      description: List the asks that wait, as your token may see them.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaitingAsksPage'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/answers:
    post:
      operationId: answer
      tags:
      - trails
      summary: Roll what you were asked for; or decline, withdraw or approve an ask
      description: Roll what you were asked for; or decline, withdraw or approve an ask.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ask:
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                  description: The index of the ask's record.
                ask_hash:
                  type:
                  - string
                  - 'null'
                  maxLength: 64
                  pattern: ^(?:[0-9a-f]{64})$
                  description: That record's `proof.hash`, once you have checked it.
                commitment:
                  type:
                  - string
                  - 'null'
                  maxLength: 64
                  pattern: ^(?:[0-9a-f]{64})$
                  description: Your commitment, as for any joint roll.
                client_seed:
                  type:
                  - string
                  - 'null'
                  maxLength: 1000
                  description: Your share of the seed.
                refused:
                  type:
                  - integer
                  - 'null'
                  minimum: 0
                  maximum: 2147483647
                  description: As for any joint roll.
                view:
                  type: boolean
                  description: In a campaign, answer with the short view that players get.
                  default: false
                request:
                  description: Your values for the fields that the ask leaves `open`.
                decline:
                  type: boolean
                  description: Decline the ask, or withdraw your own, in place of rolling.
                  default: false
                approve:
                  type: boolean
                  description: 'For the owner: ask a player''s ask back of that player.'
                  default: false
              required:
              - ask
              additionalProperties: false
            example:
              ask: 4
              decline: true
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/moves:
    get:
      operationId: campaignMoves
      tags:
      - trails
      summary: List what your token may do now in a campaign, with each move's fields and their choices
      description: List what your token may do now in a campaign, with each move's fields and their choices.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignMoves'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
      - name: character
        in: query
        required: false
        description: 'Only this character''s. Default: those that are nobody''s, and those of your characters; for the owner,
          of whoever has the turn and of up to 12 players'' characters.'
        schema:
          type: string
          minLength: 1
          maxLength: 100
  /v1/moves:
    post:
      operationId: moves
      tags:
      - service
      summary: Fill in and lay out sheets that no campaign keeps, and list what can be done with them
      description: Fill in and lay out sheets that no campaign keeps, and list what can be done with them.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetsMoves'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                game:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: The game's name, such as 1x.
                characters:
                  type: array
                  items: {}
                  maxItems: 1000
                  description: Sheets, other than the encounter's.
                  default: []
                encounter:
                  description: An encounter, as the last call returned it.
                character:
                  type:
                  - string
                  - 'null'
                  minLength: 1
                  maxLength: 100
                  description: 'The name of the one whose moves are wanted. Default: those that are nobody''s.'
              required:
              - game
              additionalProperties: false
            example:
              game: 1x
              characters:
              - name: Ada
                weapon: sword
              character: Ada
      parameters: []
  /v1/trails/{id}/export:
    get:
      operationId: exportTrail
      tags:
      - trails
      summary: Download a whole trail as JSON Lines, ready for `dicetrail verify`
      description: Download a whole trail as JSON Lines, ready for `dicetrail verify`.
      responses:
        '200':
          description: Done.
          content:
            application/jsonl:
              schema:
                type: string
                description: One Record after another.
            text/plain:
              schema:
                type: string
                description: One Record after another.
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
  /v1/trails/{id}/events:
    get:
      operationId: trailEvents
      tags:
      - trails
      summary: Follow a trail as Server-Sent Events
      description: Follow a trail as Server-Sent Events. An event's id is its record's index, and its data the record.
      responses:
        '200':
          description: Done.
          content:
            text/event-stream:
              schema:
                type: string
                description: One Record after another.
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
        '204':
          description: The trail is closed, and you have had all of it.
      parameters:
      - name: id
        in: path
        required: true
        description: The trail's id.
        schema:
          type: string
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
      - name: cursor
        in: query
        required: false
        description: 'The index to start from. Unset: the next record. `Last-Event-ID` overrides it.'
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: An API key, or a trail's token.
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: A new random text for each call. For 24 hours, a retry with it returns the first record.
      schema:
        type: string
        minLength: 1
        maxLength: 255
  responses:
    Problem:
      description: Refused.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  schemas:
    Access:
      type: object
      description: What a token allows, and its commitment.
      properties:
        id:
          type: string
          description: Names the token when revoking it. It is not the token.
        role:
          type: string
          enum:
          - owner
          - player
          - read
          description: 'owner: everything. player: roll as `actor`, and read. read: only read.'
        actor:
          type:
          - string
          - 'null'
          description: The name under which a player rolls.
        commitment:
          type:
          - string
          - 'null'
          description: Send it with your next joint roll. Null for a read token.
      required:
      - id
      - role
      - actor
      - commitment
    ActorFairness:
      type: object
      description: How the server's dice fell for one actor.
      properties:
        actor:
          type:
          - string
          - 'null'
          description: The actor; null for the trail's owner.
        fairness:
          $ref: '#/components/schemas/Fairness'
          description: Its p-values are multiplied by the number of actors too.
        text:
          type: string
          description: 'Their luck in words: the means of their commonest dice.'
      required:
      - actor
      - fairness
      - text
    BatchCall:
      type: object
      description: Operations to run as one.
      properties:
        calls:
          type: array
          items:
            $ref: '#/components/schemas/BatchCallInput'
          minItems: 1
          maxItems: 1000
          description: The operations, in order.
        skip_refused:
          type: boolean
          description: 'For a campaign''s owner: pass over calls that the rules refuse, unless all are.'
          default: false
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - calls
      additionalProperties: false
    BatchCallInput:
      type: object
      description: One operation of a batch.
      properties:
        operation:
          type: string
          maxLength: 100
          description: Its name, such as dice.roll.
        request:
          description: Its request, without options, with field names as in REST.
      required:
      - operation
      additionalProperties: false
    BatchRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/BatchResult'
        type: object
    BatchResult:
      type: object
      description: What a batch came to.
      properties:
        results:
          type: array
          items: {}
          description: Each call's result, in order.
        text:
          type: string
          description: Each result's text, one after another.
      required:
      - results
      - text
    CampaignCharacter:
      type: object
      description: A kept character.
      properties:
        name:
          type: string
          description: What calls name it by.
        player:
          type: string
          description: Who plays it.
        screened:
          type: boolean
          description: Whether it is behind the game master's screen.
        one_off:
          type: boolean
          description: Whether it goes when it leaves the encounter. Shown only to the owner.
        health:
          type: string
          enum:
          - unhurt
          - hurt
          - badly hurt
          - down
          - dead
          description: A rough state of health.
        character:
          description: Its sheet; through the screen, only `name`, `looks` and `status`.
        layout:
          $ref: '#/components/schemas/Layout'
          description: If asked for, how its sheet is drawn. Never through the screen.
        shown:
          type: string
          enum:
          - looks
          - sheet
          description: 'What players see of one in the open that has no player: its name, looks and rough health while it
            stays screened, or its whole sheet. Default: looks, if its persona has a secret or ties.'
      required:
      - name
      - player
      - screened
      - one_off
      - health
      - character
    CampaignGame:
      type: object
      description: A campaign's game. The owner's can be sent to `POST /v1/trails` to start another from it.
      properties:
        game:
          type: string
          description: The game's name, such as 1x.
        house_rules:
          type: object
          additionalProperties: {}
          description: The house rules; null if the game has none.
        characters:
          type: array
          items:
            $ref: '#/components/schemas/CampaignCharacter'
          description: By name. Only the owner gets the screened ones that are neither shown nor in the encounter.
        encounter:
          type: object
          additionalProperties: {}
          description: The encounter or null, with a name for each combatant's `character`.
        tables:
          type: array
          items:
            $ref: '#/components/schemas/CampaignTable'
          maxItems: 500
          description: The kept tables and decks. Only the owner gets screened ones.
        house_rules_layout:
          type: array
          items:
            $ref: '#/components/schemas/SheetLine'
          description: With `layouts`, each house rule as it is set, and what it means.
      required:
      - game
      - house_rules
      - characters
      - encounter
    CampaignMoves:
      type: object
      description: What a token may do now in a campaign.
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/OfferedMove'
          description: In the order in which to show them.
        asks:
          type: array
          items:
            $ref: '#/components/schemas/OfferedMove'
          description: What the owner could ask of players, or a player of the owner.
        answers:
          type: array
          items:
            $ref: '#/components/schemas/OfferedMove'
          description: What to do about each waiting ask, whose text is `note`. With `ask_hash` it is a joint roll.
      required:
      - moves
      - asks
      - answers
    CampaignTable:
      type: object
      description: A kept table. In a new campaign, only `table` and `screened` count.
      properties:
        table:
          $ref: '#/components/schemas/DiceTable'
          description: The table, as `dice.draw` takes one.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether only the owner sees it and draws on it. Default: as it was, or else yes.'
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What `dice.draw` names it by.
        cards:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: For a deck, how many cards it has when full.
        left:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many of them have not been drawn.
      required:
      - table
      - screened
      - name
      - cards
      - left
    CampaignTableInput:
      type: object
      description: A kept table. In a new campaign, only `table` and `screened` count.
      properties:
        table:
          $ref: '#/components/schemas/DiceTableInput'
          description: The table, as `dice.draw` takes one.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether only the owner sees it and draws on it. Default: as it was, or else yes.'
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What `dice.draw` names it by.
        cards:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: For a deck, how many cards it has when full.
        left:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many of them have not been drawn.
      required:
      - table
      additionalProperties: false
    Check:
      type: object
      description: One layer's outcome, with the first record that did not pass it; or one bad record.
      properties:
        name:
          type: string
          enum:
          - authentic
          - fair_dice
          - rules
          - chain
          - game
          - history
          - required
          description: The layer.
        status:
          type: string
          enum:
          - passed
          - failed
          - unchecked
          description: How it came out.
        detail:
          type: string
          description: What was shown, or what is wrong.
        code:
          type:
          - string
          - 'null'
          description: A stable name for the reason, unless it passed.
        position:
          type:
          - integer
          - 'null'
          description: That record's place in the input, from 1.
        index:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: That record's place on its trail.
        applies:
          type: boolean
          description: False if it passed only because there was nothing to vouch for.
      required:
      - name
      - status
      - detail
      - code
      - position
      - index
      - applies
    Choice:
      type: object
      description: One thing that a field may be.
      properties:
        value:
          description: What goes into the request.
        label:
          type: string
          description: What a person is shown.
        group:
          type: string
          description: A heading to list it under.
      required:
      - value
      - label
    DiceCatalogue:
      type: object
      description: The dialects and the limits.
      properties:
        dialects:
          type: array
          items:
            $ref: '#/components/schemas/DiceDialect'
          description: Each dialect; the first is the default.
        limits:
          $ref: '#/components/schemas/DiceLimits'
          description: The limits, which are the same in every dialect.
        text:
          type: string
          description: The dialects, a line each.
      required:
      - dialects
      - limits
      - text
    DiceCatalogueReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/DiceCatalogue'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    DiceChangedSheet:
      type: object
      description: A sheet that was made or changed.
      properties:
        character:
          $ref: '#/components/schemas/DiceSheet'
          description: The sheet as it now is.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/FieldChange'
          description: What changed, with all that followed from it.
        text:
          type: string
          description: What changed, for chat.
      required:
      - character
      - changes
      - text
    DiceDialect:
      type: object
      description: One way to read dice notation.
      properties:
        name:
          type: string
          enum:
          - standard
          - roll20
          - foundry
          - avrae
          description: What to send as `dialect`.
        description:
          type: string
          description: What sets it apart.
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/DiceModifier'
          description: Its modifiers.
      required:
      - name
      - description
      - modifiers
    DiceDie:
      type: object
      description: One die that was rolled.
      properties:
        face:
          type: integer
          description: The face that it showed.
        fate:
          type: array
          items:
            type: string
            enum:
            - kept
            - dropped
            - rerolled
            - exploded
            - compounded
            - success
            - failure
            - critical
            - fumble
            - highest
            - lowest
          description: First kept, dropped or rerolled; then whatever else applies. Highest and lowest are of faces.
        value:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: 'What it adds to its term: 0 if it was not kept, 1 for a counted success.'
      required:
      - face
      - fate
      - value
    DiceDraw:
      type: object
      description: One draw, with all that it called for.
      properties:
        picks:
          type: array
          items:
            $ref: '#/components/schemas/DicePick'
          description: The entry drawn, then those that it called, in the order drawn.
        text:
          type: string
          description: The entry's text, filled in.
      required:
      - picks
      - text
    DiceDrawCall:
      type: object
      description: Tables, and how much to draw from them.
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/DiceTableInput'
          maxItems: 100
          description: The table, and any that it calls.
          default: []
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The one to draw on. By default, the first. Without `tables`, one that the campaign keeps.
        count:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000
          - type: string
            maxLength: 1000
          description: 'How many times to draw: a number, or dice such as 1d4.'
          default: 1
        modifier:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: Added to the die of the table drawn on.
          default: 0
        drawn:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/DiceDrawnInput'
            - $ref: '#/components/schemas/DiceDrawn'
          maxItems: 100
          description: The `drawn` of the last result, to go on with its decks.
          default: []
        dialect:
          type: string
          enum:
          - standard
          - roll20
          - foundry
          - avrae
          description: Whose spellings and meanings to use.
          default: standard
        variables:
          type: object
          additionalProperties: {}
          maxProperties: 5000
          description: 'The value of each @name: a number, or text such as 3d6. Nested objects give dotted names.'
          default: {}
        character:
          anyOf:
          - $ref: '#/components/schemas/DiceSheetInput'
          - $ref: '#/components/schemas/DiceSheet'
          - type: string
            description: Just its name.
          - type: 'null'
          description: Whose variables to use. In a campaign of dice, its name; by default, a player's only one.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    DiceDrawRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/DiceDraws'
        type: object
    DiceDrawn:
      type: object
      description: What has been taken from one deck.
      properties:
        table:
          type: string
          minLength: 1
          maxLength: 100
          description: The deck's name.
        entries:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 5000
          maxItems: 100000
          description: Each entry taken, by its place in the table from 1.
      required:
      - table
      - entries
    DiceDrawnInput:
      type: object
      description: What has been taken from one deck.
      properties:
        table:
          type: string
          minLength: 1
          maxLength: 100
          description: The deck's name.
        entries:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 5000
          maxItems: 100000
          description: Each entry taken, by its place in the table from 1.
      required:
      - table
      - entries
      additionalProperties: false
    DiceDraws:
      type: object
      description: What was drawn.
      properties:
        draws:
          type: array
          items:
            $ref: '#/components/schemas/DiceDraw'
          description: Each draw, in order.
        count_roll:
          anyOf:
          - $ref: '#/components/schemas/DiceRoll'
          - type: 'null'
          description: The roll of `count`, if that was dice.
        drawn:
          type: array
          items:
            $ref: '#/components/schemas/DiceDrawn'
          description: All that is now gone from each deck.
        text:
          type: string
          description: Each draw's text on a line of its own.
        kept:
          type: boolean
          description: Whether the table is the campaign's, and so not the caller's own.
      required:
      - draws
      - count_roll
      - drawn
      - text
      - kept
    DiceEditCall:
      type: object
      description: Changes to a sheet's variables.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/DiceSheetInput'
          - $ref: '#/components/schemas/DiceSheet'
          - type: string
            description: Just its name.
          description: The sheet.
        variables:
          type:
          - object
          - 'null'
          additionalProperties: {}
          maxProperties: 5000
          description: All its variables, in place of those it has.
        set:
          type: object
          additionalProperties: {}
          maxProperties: 5000
          description: Variables to add or change. The rest stay.
          default: {}
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    DiceEditRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/DiceChangedSheet'
        type: object
    DiceEntry:
      type: object
      description: One row of a table.
      properties:
        text:
          type: string
          maxLength: 10000
          description: What it says. [[2d6]] is rolled, and {name} draws on that table.
        weight:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: How likely it is; in a deck, how many copies. 1 if left out.
        range:
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: The totals of the table's die that give it, such as 4, 1-3, 96-00, 11+ or 2 or less.
      required:
      - text
      - weight
      - range
    DiceEntryInput:
      type: object
      description: One row of a table.
      properties:
        text:
          type: string
          maxLength: 10000
          description: What it says. [[2d6]] is rolled, and {name} draws on that table.
        weight:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: How likely it is; in a deck, how many copies. 1 if left out.
        range:
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: The totals of the table's die that give it, such as 4, 1-3, 96-00, 11+ or 2 or less.
      required:
      - text
      additionalProperties: false
    DiceFilledLine:
      type: object
      description: A chat line or macro with its rolls made.
      properties:
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/DiceInlineRoll'
          description: Each roll, from left to right.
        templates:
          type: array
          items:
            $ref: '#/components/schemas/DiceTemplate'
          description: Each roll template in the text.
        text:
          type: string
          description: The text, with each roll's value in its place.
      required:
      - rolls
      - templates
      - text
    DiceInlineCall:
      type: object
      description: A chat line or macro, and how to read its rolls.
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 10000
          description: As the player typed it, such as [[1d20+5]] to hit.
        dialect:
          type: string
          enum:
          - standard
          - roll20
          - foundry
          - avrae
          description: Whose spellings and meanings to use.
          default: standard
        variables:
          type: object
          additionalProperties: {}
          maxProperties: 5000
          description: 'The value of each @name: a number, or text such as 3d6. Nested objects give dotted names.'
          default: {}
        answers:
          type: object
          additionalProperties: {}
          maxProperties: 100
          description: The answer to each ?{question} of a Roll20 macro, by its question.
          default: {}
        character:
          anyOf:
          - $ref: '#/components/schemas/DiceSheetInput'
          - $ref: '#/components/schemas/DiceSheet'
          - type: string
            description: Just its name.
          - type: 'null'
          description: Whose variables to use. In a campaign of dice, its name; by default, a player's only one.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - text
      additionalProperties: false
    DiceInlineRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/DiceFilledLine'
        type: object
    DiceInlineRoll:
      type: object
      description: One roll in a line of text.
      properties:
        comment:
          type:
          - string
          - 'null'
          description: The words that followed the expression.
        exact:
          type:
          - string
          - 'null'
          description: The value as a fraction, such as 7/2, when it is not whole.
        millionths:
          type:
          - integer
          - 'null'
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: 'The value in millionths, to sort by: 17140000 for 17.14. Rounded down; null past ±9 billion.'
        terms:
          type: array
          items:
            $ref: '#/components/schemas/DiceTerm'
          description: Each term that has dice, in the order rolled.
        text:
          type: string
          description: The working and the total, for chat.
        total:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: The value, rounded down; in the avrae dialect, toward zero.
        expression:
          type: string
          description: What was rolled, as typed.
        position:
          type: integer
          description: Where it stands in the text that was sent, in code points from 0.
      required:
      - comment
      - exact
      - millionths
      - terms
      - text
      - total
      - expression
      - position
    DiceLimits:
      type: object
      description: The most that a request may ask for.
      properties:
        characters:
          type: integer
          description: In an expression.
        depth:
          type: integer
          description: Of brackets, signs and powers inside one another.
        dice:
          type: integer
          description: In one roll, counting rerolls and explosions.
        sides:
          type: integer
          description: On a die.
        repeats:
          type: integer
          description: Rolls in one repeat.
        variables:
          type: integer
          description: Named values in one request.
        line:
          type: integer
          description: Characters in a chat line, or in an entry of a table.
        tables:
          type: integer
          description: Tables in one draw.
        entries:
          type: integer
          description: In one table.
        printed:
          type: integer
          description: Characters in a table's `text`, work allowing.
        draws:
          type: integer
          description: Draws in one call.
        outcomes:
          type: integer
          description: Totals that the odds list one by one.
      required:
      - characters
      - depth
      - dice
      - sides
      - repeats
      - variables
      - line
      - tables
      - entries
      - printed
      - draws
      - outcomes
    DiceModifier:
      type: object
      description: Something that may follow dice.
      properties:
        spelling:
          type: string
          description: How the dialect writes it.
        meaning:
          type: string
          description: What it does.
      required:
      - spelling
      - meaning
    DiceOdds:
      type: object
      description: The distribution of an expression's total.
      properties:
        exact:
          type: boolean
          description: False when the figures are estimated from `samples` rolls.
        min:
          type:
          - integer
          - 'null'
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: No total is lower; null when there is no such bound.
        max:
          type:
          - integer
          - 'null'
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: No total is higher; null when there is no such bound.
        tight:
          type: boolean
          description: True when totals are known to reach `min` and `max`. If false, they may stop short.
        mean:
          type: number
          description: The average total.
        standard_deviation:
          type: number
          description: How widely totals spread around the mean.
        median:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: The lowest total whose `at_most` reaches one half.
        tail:
          type: number
          description: The probability of all the totals too rare to list; under 1e-12.
        samples:
          type:
          - integer
          - 'null'
          description: For an estimate, how many rolls it comes from.
        error:
          type:
          - number
          - 'null'
          description: For an estimate, how far any `at_least` or `at_most` may be out, at 95% confidence.
        mean_error:
          type:
          - number
          - 'null'
          description: For an estimate, the same for `mean`.
        width:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: 'How many totals each outcome stands for: 1, unless there are too many to list.'
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/DiceOutcome'
          description: Each total, from the lowest.
        text:
          type: string
          description: The summary, for chat.
      required:
      - exact
      - min
      - max
      - tight
      - mean
      - standard_deviation
      - median
      - tail
      - samples
      - error
      - mean_error
      - width
      - outcomes
      - text
    DiceOddsCall:
      type: object
      description: A dice expression, and how to read it.
      properties:
        expression:
          type: string
          maxLength: 1000
          description: As the player typed it, such as 4d6kh3 or 1d20+@dex stealth.
        dialect:
          type: string
          enum:
          - standard
          - roll20
          - foundry
          - avrae
          description: Whose spellings and meanings to use.
          default: standard
        variables:
          type: object
          additionalProperties: {}
          maxProperties: 5000
          description: 'The value of each @name: a number, or text such as 3d6. Nested objects give dotted names.'
          default: {}
        answers:
          type: object
          additionalProperties: {}
          maxProperties: 100
          description: The answer to each ?{question} of a Roll20 macro, by its question.
          default: {}
        character:
          anyOf:
          - $ref: '#/components/schemas/DiceSheetInput'
          - $ref: '#/components/schemas/DiceSheet'
          - type: string
            description: Just its name.
          - type: 'null'
          description: Whose variables to use. In a campaign of dice, its name; by default, a player's only one.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required:
      - expression
      additionalProperties: false
    DiceOddsReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/DiceOdds'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    DiceOutcome:
      type: object
      description: One total and how likely it is. Probabilities run from 0 to 1.
      properties:
        total:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: The total; the lowest of its range if the odds' `width` is over 1.
        probability:
          type: number
          description: Of exactly this total, or range.
        at_least:
          type: number
          description: Of this total or more.
        at_most:
          type: number
          description: Of this total, or range, or less.
      required:
      - total
      - probability
      - at_least
      - at_most
    DicePick:
      type: object
      description: One entry that came up.
      properties:
        table:
          type: string
          description: The name of its table.
        entry:
          type: integer
          description: Its place in that table, from 1.
        table_rolls:
          type: array
          items:
            $ref: '#/components/schemas/DiceRoll'
          description: The roll of the table's die, after any that gave an entry already drawn. None for weights.
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/DiceInlineRoll'
          description: Each [[ ]] of its text.
        text:
          type: string
          description: Its text, filled in.
      required:
      - table
      - entry
      - table_rolls
      - rolls
      - text
    DiceRepeatCall:
      type: object
      description: A dice expression to roll several times.
      properties:
        expression:
          type: string
          maxLength: 1000
          description: As the player typed it, such as 4d6kh3 or 1d20+@dex stealth.
        dialect:
          type: string
          enum:
          - standard
          - roll20
          - foundry
          - avrae
          description: Whose spellings and meanings to use.
          default: standard
        variables:
          type: object
          additionalProperties: {}
          maxProperties: 5000
          description: 'The value of each @name: a number, or text such as 3d6. Nested objects give dotted names.'
          default: {}
        answers:
          type: object
          additionalProperties: {}
          maxProperties: 100
          description: The answer to each ?{question} of a Roll20 macro, by its question.
          default: {}
        character:
          anyOf:
          - $ref: '#/components/schemas/DiceSheetInput'
          - $ref: '#/components/schemas/DiceSheet'
          - type: string
            description: Just its name.
          - type: 'null'
          description: Whose variables to use. In a campaign of dice, its name; by default, a player's only one.
        count:
          type: integer
          minimum: 1
          maximum: 10000
          description: How many times to roll it.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - expression
      - count
      additionalProperties: false
    DiceRepeatRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/DiceRolls'
        type: object
    DiceRoll:
      type: object
      description: One roll of an expression.
      properties:
        comment:
          type:
          - string
          - 'null'
          description: The words that followed the expression.
        exact:
          type:
          - string
          - 'null'
          description: The value as a fraction, such as 7/2, when it is not whole.
        millionths:
          type:
          - integer
          - 'null'
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: 'The value in millionths, to sort by: 17140000 for 17.14. Rounded down; null past ±9 billion.'
        terms:
          type: array
          items:
            $ref: '#/components/schemas/DiceTerm'
          description: Each term that has dice, in the order rolled.
        text:
          type: string
          description: The working and the total, for chat.
        total:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: The value, rounded down; in the avrae dialect, toward zero.
      required:
      - comment
      - exact
      - millionths
      - terms
      - text
      - total
    DiceRollCall:
      type: object
      description: A dice expression, and how to read it.
      properties:
        expression:
          type: string
          maxLength: 1000
          description: As the player typed it, such as 4d6kh3 or 1d20+@dex stealth.
        dialect:
          type: string
          enum:
          - standard
          - roll20
          - foundry
          - avrae
          description: Whose spellings and meanings to use.
          default: standard
        variables:
          type: object
          additionalProperties: {}
          maxProperties: 5000
          description: 'The value of each @name: a number, or text such as 3d6. Nested objects give dotted names.'
          default: {}
        answers:
          type: object
          additionalProperties: {}
          maxProperties: 100
          description: The answer to each ?{question} of a Roll20 macro, by its question.
          default: {}
        character:
          anyOf:
          - $ref: '#/components/schemas/DiceSheetInput'
          - $ref: '#/components/schemas/DiceSheet'
          - type: string
            description: Just its name.
          - type: 'null'
          description: Whose variables to use. In a campaign of dice, its name; by default, a player's only one.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - expression
      additionalProperties: false
    DiceRollRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/DiceRoll'
        type: object
    DiceRolls:
      type: object
      description: Separate rolls of one expression.
      properties:
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/DiceRoll'
          description: Each roll, in order.
        text:
          type: string
          description: Each roll's text on a line of its own.
      required:
      - rolls
      - text
    DiceSheet:
      type: object
      description: A character of any game.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        variables:
          type: object
          additionalProperties:
            anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: string
              maxLength: 100000
          maxProperties: 5000
          description: 'The value of each @name: a number, or text such as 3d6. Nested objects give dotted names.'
      required:
      - name
      - variables
    DiceSheetCall:
      type: object
      description: A character of any game.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        variables:
          type: object
          additionalProperties: {}
          maxProperties: 5000
          description: 'The value of each @name: a number, or text such as 3d6. Nested objects give dotted names.'
          default: {}
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - name
      additionalProperties: false
    DiceSheetInput:
      type: object
      description: A character of any game.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        variables:
          type: object
          additionalProperties: {}
          maxProperties: 5000
          description: 'The value of each @name: a number, or text such as 3d6. Nested objects give dotted names.'
          default: {}
      required:
      - name
      additionalProperties: false
    DiceSheetRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/DiceChangedSheet'
        type: object
    DiceTable:
      type: object
      description: A random table. Its entries have weights, or they all have ranges.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What entries and `table` call it. By default, its title.
        entries:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/DiceEntry'
            - type: string
              maxLength: 10000
          maxItems: 5000
          description: Its rows. A row may be just its text.
        text:
          type:
          - string
          - 'null'
          maxLength: 500000
          description: 'In place of `entries`, the table as printed: Markdown, a list, CSV, TSV or Foundry''s export.'
        die:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: What to roll against the ranges, such as 2d6. By default, one die that fits.
        deck:
          type: boolean
          description: 'Draw without replacement: what is drawn does not come up again.'
        overlapping:
          type: boolean
          description: Ranges may overlap, and every entry that is rolled applies.
        bare_dice:
          type: boolean
          description: Roll dice that stand in an entry without [[ ]], as in 2d6 elves.
      required:
      - name
      - entries
      - text
      - die
      - deck
      - overlapping
      - bare_dice
    DiceTableInput:
      type: object
      description: A random table. Its entries have weights, or they all have ranges.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What entries and `table` call it. By default, its title.
        entries:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/DiceEntryInput'
            - type: string
              maxLength: 10000
          maxItems: 5000
          description: Its rows. A row may be just its text.
          default: []
        text:
          type:
          - string
          - 'null'
          maxLength: 500000
          description: 'In place of `entries`, the table as printed: Markdown, a list, CSV, TSV or Foundry''s export.'
        die:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: What to roll against the ranges, such as 2d6. By default, one die that fits.
        deck:
          type: boolean
          description: 'Draw without replacement: what is drawn does not come up again.'
          default: false
        overlapping:
          type: boolean
          description: Ranges may overlap, and every entry that is rolled applies.
          default: false
        bare_dice:
          type: boolean
          description: Roll dice that stand in an entry without [[ ]], as in 2d6 elves.
          default: false
      required: []
      additionalProperties: false
    DiceTemplate:
      type: object
      description: A Roll20 roll template, for the caller to lay out.
      properties:
        name:
          type: string
          description: Such as default, for &{template:default}.
        fields:
          type: array
          items:
            $ref: '#/components/schemas/DiceTemplateField'
          description: Its fields, in order.
      required:
      - name
      - fields
    DiceTemplateField:
      type: object
      description: One {{name=value}} of a roll template.
      properties:
        name:
          type: string
          description: What stands before the =.
        value:
          type: string
          description: What stands after it, filled in.
      required:
      - name
      - value
    DiceTerm:
      type: object
      description: The dice of one term, such as 4d6kh3.
      properties:
        dice:
          type: array
          items:
            $ref: '#/components/schemas/DiceDie'
          description: Each die, followed by any that it rerolled or exploded into.
        label:
          type:
          - string
          - 'null'
          description: Its [label], or that of the nearest brackets around it.
        notation:
          type: string
          description: The term, with computed numbers filled in.
        sides:
          type: integer
          description: How many sides its dice have; 3 for dF.
        total:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: What the term came to, before any sign or arithmetic around it.
      required:
      - dice
      - label
      - notation
      - sides
      - total
    DieFairness:
      type: object
      description: How one size of die fell.
      properties:
        sides:
          type:
          - integer
          - 'null'
          description: The die; null for all dice of over 100 sides, counted by tenths.
        rolls:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: How many were counted.
        counts:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
          description: How often each face came up, from 1.
        chi_square:
          type:
          - number
          - 'null'
          description: Pearson's statistic; null below five rolls a face.
        p_value:
          type:
          - number
          - 'null'
          description: The chance that fair dice look this uneven, times the number of tests made.
      required:
      - sides
      - rolls
      - counts
      - chi_square
      - p_value
    DrawnSheet:
      type: object
      description: A sheet, and how it is drawn.
      properties:
        character:
          description: The sheet, with whatever it left unsaid filled in.
        layout:
          $ref: '#/components/schemas/Layout'
          description: How it is drawn.
      required:
      - character
      - layout
    Event:
      type: object
      description: One line of an encounter's log.
      properties:
        round:
          type: integer
          description: The round in which it happened.
        combatant:
          type: string
          description: Who acted, or to whom it happened.
        action:
          type: string
          description: What kind of thing happened, such as attack or flee.
        target:
          type:
          - string
          - 'null'
          description: Who was on the receiving end, if it was one combatant.
        text:
          type: string
          description: What happened, with the working.
        using:
          type:
          - string
          - 'null'
          description: 'With what: a weapon, spell, item, extra, Background or hazard.'
        success:
          type:
          - boolean
          - 'null'
          description: Whether the combatant succeeded; null if it could not fail.
        remark:
          type:
          - string
          - 'null'
          description: The game's word for how it went, such as cursed or critical.
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/EventRoll'
          description: Every die that counted, in the order rolled.
        effects:
          type: array
          items:
            $ref: '#/components/schemas/EventEffect'
          description: One for each target, then for anyone else it changed.
      required:
      - round
      - combatant
      - action
      - target
      - text
      - using
      - success
      - remark
      - rolls
      - effects
    EventEffect:
      type: object
      description: What an event did to one combatant.
      properties:
        combatant:
          type: string
          description: To whom.
        damage:
          type: integer
          description: Damage dealt to it, after every reduction.
        healed:
          type:
          - integer
          - 'null'
          description: Damage healed. A view lacks it for a screened combatant.
        total_damage:
          type:
          - integer
          - 'null'
          description: The damage that it now carries, or the HP that it lacks. A view hides it likewise.
        previous_status:
          type: string
          description: Its sheet's status before the event.
        status:
          type: string
          description: Its sheet's status now.
        gained:
          type: array
          items:
            type: string
          description: Conditions that began, such as held, fleeing or surrendered.
        lost:
          type: array
          items:
            type: string
          description: Conditions that ended.
      required:
      - combatant
      - damage
      - healed
      - total_damage
      - previous_status
      - status
      - gained
      - lost
    EventRoll:
      type: object
      description: Dice that one combatant rolled together.
      properties:
        roller:
          type: string
          description: Whose dice they are.
        purpose:
          type: string
          description: What they were for, such as attack, defence, save or survival.
        sides:
          type: integer
          description: How many sides each has.
        faces:
          type: array
          items:
            type: integer
          description: What they show.
        against:
          type:
          - integer
          - 'null'
          description: The chance or stat to roll at or under; null if not a test.
        successes:
          type:
          - integer
          - 'null'
          description: How many of them succeeded; null if not a test.
        replaced:
          type: array
          items:
            type: integer
          description: Faces that were rerolled, and no longer count.
      required:
      - roller
      - purpose
      - sides
      - faces
      - against
      - successes
      - replaced
    Exact:
      type: object
      description: A probability or a mean, with no rounding in `fraction`.
      properties:
        fraction:
          type: string
          description: In lowest terms, such as 7/12, 0 or 1.
        value:
          type: number
          description: The same as a decimal number.
      required:
      - fraction
      - value
    Failure:
      type: object
      description: Why a call failed after its dice were drawn.
      properties:
        code:
          type: string
          description: A stable name for this kind of failure.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
          description: What went wrong, and where.
      required:
      - code
      - errors
    Fairness:
      type: object
      description: A summary of the server's dice. Records whose dice the caller chose are left out.
      properties:
        dice:
          type: array
          items:
            $ref: '#/components/schemas/DieFairness'
          description: Each size of die that was rolled.
        tests:
          type: integer
          description: How many sizes had enough rolls to test.
        suspicious:
          type: boolean
          description: Whether any corrected p-value is under 0.01.
        text:
          type: string
          description: The summary in words.
      required:
      - dice
      - tests
      - suspicious
      - text
    Fault:
      type: object
      description: One thing wrong with a request.
      properties:
        code:
          type: string
          description: A stable name for this kind of mistake.
        detail:
          type: string
          description: What is wrong and what to change.
        pointer:
          type: string
          description: A JSON pointer to the field; empty for the request as a whole.
        position:
          type:
          - integer
          - 'null'
          description: Where in the field's text, in code points from 0.
      required:
      - code
      - detail
      - pointer
      - position
    FieldChange:
      type: object
      description: One field that an edit changed, in words. Of a list, only what it lost and what it gained.
      properties:
        field:
          type: string
          description: The sheet's field.
        before:
          type: string
          description: What it was.
        after:
          type: string
          description: What it is now.
      required:
      - field
      - before
      - after
    FoeCountInput:
      type: object
      description: So many of one foe.
      properties:
        foe:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Its name in the bestiary; null to have one drawn.
        count:
          type: integer
          minimum: 1
          maximum: 100
          description: How many there are. They are numbered.
          default: 1
      required: []
      additionalProperties: false
    FoeEntry:
      type: object
      description: A foe of the bestiary.
      properties:
        name:
          type: string
          description: What `foe` calls it.
        tags:
          type: array
          items:
            type: string
          description: What it is and where it is met, for `tag`.
        printed:
          type: boolean
          description: 'Always false: the bestiary is dicetrail''s own, not the rulebook''s.'
        text:
          type: string
          description: Its stat block.
      required:
      - name
      - tags
      - printed
      - text
    Grant:
      type: object
      description: What a token allows.
      properties:
        id:
          type: string
          description: Names the token when revoking it. It is not the token.
        role:
          type: string
          enum:
          - owner
          - player
          - read
          description: 'owner: everything. player: roll as `actor`, and read. read: only read.'
        actor:
          type:
          - string
          - 'null'
          description: The name under which a player rolls.
      required:
      - id
      - role
      - actor
    Grants:
      type: object
      description: A trail's tokens.
      properties:
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/Grant'
          description: What each allows.
      required:
      - tokens
    Habit:
      type: object
      description: Something that no single record shows.
      properties:
        kind:
          type: string
          enum:
          - foes_dice
          - claimed_plain
          - unmarked
          - repeated
          - repeated_ask
          - difficulty
          - modifier
          - declined
          - lapsed
          - left_waiting
          - refused
          - refused_answer
          - generated
          - dropped
          - unfinished
          description: What is counted.
        actor:
          type:
          - string
          - 'null'
          description: Whose habit it is; null for the trail's owner.
        count:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: How often.
        text:
          type: string
          description: The same in words.
      required:
      - kind
      - actor
      - count
      - text
    Keys:
      type: object
      description: The service's public keys.
      properties:
        keys:
          type: array
          items:
            $ref: '#/components/schemas/PublicKey'
          description: The current key, then the retired ones.
      required:
      - keys
    Layout:
      type: object
      description: A sheet as it is drawn, in any game.
      properties:
        kind:
          type:
          - string
          - 'null'
          description: A few words beside the name, such as its level.
        about:
          type:
          - string
          - 'null'
          description: Who it is, in a sentence or two.
        stats:
          type: array
          items:
            $ref: '#/components/schemas/Score'
          description: The numbers that every sheet has.
        skills:
          type: array
          items:
            $ref: '#/components/schemas/Score'
          description: What it is good at.
        lines:
          type: array
          items:
            $ref: '#/components/schemas/SheetLine'
          description: Its gear and the like.
        warnings:
          type: array
          items:
            type: string
          description: What is allowed but may be a mistake.
        glossary:
          type: array
          items:
            $ref: '#/components/schemas/SheetLine'
          description: What the things on it do.
        health:
          type:
          - string
          - 'null'
          description: Its health, in the game's terms.
        health_left:
          type:
          - number
          - 'null'
          description: From 0 to 1, if its health has a most.
        status:
          type: string
          description: The game's own word, which is active for one who can act.
        priority:
          type: integer
          description: Those with a higher one take their turns first.
      required:
      - kind
      - about
      - stats
      - skills
      - lines
      - warnings
      - glossary
      - health
      - health_left
      - status
      - priority
    Length:
      type: object
      description: How many rounds the fights took.
      properties:
        mean:
          type: number
          description: On average.
        median:
          type: integer
          description: In the middle fight.
        min:
          type: integer
          description: In the shortest.
        max:
          type: integer
          description: In the longest.
      required:
      - mean
      - median
      - min
      - max
    Limit:
      type: object
      description: One limit.
      properties:
        name:
          type: string
          description: A stable name.
        value:
          type: integer
          description: The most that is allowed.
        description:
          type: string
          description: What is counted.
      required:
      - name
      - value
      - description
    Limits:
      type: object
      description: The service's limits. A field's own bounds are in its schema.
      properties:
        limits:
          type: array
          items:
            $ref: '#/components/schemas/Limit'
          description: Each limit.
      required:
      - limits
    LoadedCharacterInput:
      type: object
      description: A character, as the owner's `game` lists it.
      properties:
        character:
          description: The sheet, or a kept character's name to change only the rest.
        player:
          type:
          - string
          - 'null'
          maxLength: 100
          description: Who plays it, as their token's `actor`. Empty for nobody.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether it is behind the screen. Default: if it has no player.'
        shown:
          anyOf:
          - type: string
            enum:
            - looks
            - sheet
          - type: 'null'
          description: 'What players see of one in the open that has no player: its name, looks and rough health while it
            stays screened, or its whole sheet. Default: looks, if its persona has a secret or ties.'
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Ignored: the sheet has the name.'
        health:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Ignored: it follows from the sheet.'
        one_off:
          type: boolean
          description: Whether it goes when it leaves the encounter.
          default: false
      required:
      - character
      additionalProperties: false
    MoveField:
      type: object
      description: Something that a move asks for. One that is not required is sent only if it is changed.
      properties:
        name:
          type: string
          description: Unique in its move. Inside an object, the member's name.
        label:
          type: string
          description: What a person is shown.
        type:
          type: string
          enum:
          - integer
          - number
          - boolean
          - text
          - choice
          - list
          - map
          - object
          description: What kind of value it takes.
        required:
          type: boolean
          description: Whether it must have a value.
        more:
          type: boolean
          description: Whether it is seldom needed, and may be folded away.
        pointer:
          type: string
          description: Where its value goes in the request. Objects are merged and lists are appended. A number stands for
            a new entry of a list, which is the same for each field that has that number.
        description:
          type: string
          description: What it means.
        value:
          description: What it starts as.
        min:
          type: integer
          description: The least that a number, or a length, may be.
        max:
          type: integer
          description: The most.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
          description: All that a choice may be.
        several:
          type: boolean
          description: Whether a choice's value is a list of those chosen.
        suggestions:
          type: array
          items:
            type: string
          description: What a text often is.
        fields:
          type: array
          items:
            $ref: '#/components/schemas/MoveField'
          description: An object's members, or the one kind of entry in a list or map.
        negated:
          type: boolean
          description: Whether the request takes the negative of its value.
        emptied:
          description: What to merge into the request if its value is taken away.
      required:
      - name
      - label
      - type
      - required
      - more
    NameListsInput:
      type: object
      description: Your own names, as for a race that dicetrail lacks. Any given name goes with any family name.
      properties:
        given:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 500
          description: Given names for anyone.
          default: []
        female:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 500
          description: Given names for females.
          default: []
        male:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 500
          description: Given names for males.
          default: []
        family:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 500
          description: Family names, if there are any.
          default: []
      required: []
      additionalProperties: false
    NewToken:
      type: object
      description: A new token. It is shown only this once.
      properties:
        id:
          type: string
          description: Names the token when revoking it. It is not the token.
        role:
          type: string
          enum:
          - owner
          - player
          - read
          description: 'owner: everything. player: roll as `actor`, and read. read: only read.'
        actor:
          type:
          - string
          - 'null'
          description: The name under which a player rolls.
        token:
          type: string
          description: 'Send it as Authorization: Bearer <token>.'
      required:
      - id
      - role
      - actor
      - token
    NewTrail:
      type: object
      description: A new trail. Its tokens are shown only this once.
      properties:
        name:
          type: string
          maxLength: 200
          description: What the table, campaign or client is called.
        allow_chosen_dice:
          type: boolean
          description: Whether players may pass `seed` or `faces`.
        game:
          type:
          - string
          - 'null'
          maxLength: 100
          description: For a campaign, the game that it keeps, such as 1x.
        id:
          type: string
          description: The trail's id.
        length:
          type: integer
          description: How many records it has.
        head:
          type: string
          description: The last proof's hash. Pass it as `after`.
        next_commitment:
          type:
          - string
          - 'null'
          description: The hash of the next server seed; null once closed.
        closed:
          type: boolean
          description: Whether it has been ended.
        owner_token:
          type: string
          description: May do everything to this trail.
        read_token:
          type: string
          description: May read what a spectator sees.
      required:
      - name
      - allow_chosen_dice
      - game
      - id
      - length
      - head
      - next_commitment
      - closed
      - owner_token
      - read_token
    OfferedMove:
      type: object
      description: Something that this token may do now. Send its `request`, with its fields' values, to its `path`.
      properties:
        name:
          type: string
          description: Unique among its character's moves.
        label:
          type: string
          description: What a person is shown.
        group:
          type: string
          enum:
          - turn
          - sheet
          - reroll
          - lookup
          - new
          - party
          - encounter
          - game
          description: What kind of move it is. A lookup changes nothing.
        character:
          type:
          - string
          - 'null'
          description: Whose move it is, if anyone's.
        operation:
          type: string
          description: Such as 1x.act; or for a call on the trail, such as trail.party.
        path:
          type: string
          description: Where to POST it. The trail's id takes the place of `{id}`.
        request:
          type: object
          additionalProperties: {}
          description: The part of the request that is not asked for.
        fields:
          type: array
          items:
            $ref: '#/components/schemas/MoveField'
          description: What it asks for.
        recorded:
          type: boolean
          description: Whether it leaves a record.
        may_hide:
          type: boolean
          description: Whether it may be sent with a `visibility` other than public.
        note:
          type:
          - string
          - 'null'
          description: What to tell a person before they make it.
        button:
          type:
          - string
          - 'null'
          description: What its form's button says, if not the label.
      required:
      - name
      - label
      - group
      - character
      - operation
      - path
      - request
      - fields
      - recorded
      - may_hide
      - note
      - button
    OnexActCall:
      type: object
      description: One action. `extra`, `chance`, `modifier` and `flaws` shape its test, `defence_...` the opponent's.
      properties:
        extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The extra whose level is the chance.
        chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: The game master's chance, usually 3. With `extra`, it shifts the level by its distance from 3.
        modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the chance.
          default: 0
        flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The flaws that get in the way, at -1 each.
          default: []
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'A weapon carried or in the catalogue, unarmed, claws, bite or drain. Default: the one in hand.'
        thrown:
          type:
          - boolean
          - 'null'
          description: 'Whether the weapon is thrown. Default: if it is that kind.'
        autofire:
          type:
          - boolean
          - 'null'
          description: 'Fire a burst of 3d6 rounds. Default: if it is automatic.'
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: Metres to the target, to compare with the range.
        beyond_range:
          type: boolean
          description: The target is out of range, which halves the chance.
          default: false
        cover:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 50
          description: The target's cover, which counts like armour.
        no_defence:
          type: boolean
          description: The target makes no defence test, as when surprised.
          default: false
        defence_extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'The extra that defends. Default: the best that fits.'
        defence_chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: Like `chance`, for the defence.
        defence_modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the defence chance.
          default: 0
        defence_flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The target's flaws that get in the way, at -1 each.
          default: []
        ignore_armour:
          type: boolean
          description: Armour and shield do not count.
          default: false
        survival_modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the survival chance, where the game master lets an extra help.
          default: 0
        encounter:
          anyOf:
          - $ref: '#/components/schemas/OnexEncounterInput'
          - $ref: '#/components/schemas/OnexEncounter'
          description: The encounter as the last call returned it.
        action:
          type: string
          enum:
          - attack
          - banish
          - stare
          - repel
          - grab
          - break_free
          - stake
          - test
          - move
          - flee
          - surrender
          - pass
          - auto
          - join
          - damage
          - heal
          - start
          description: What is done. repel raises a holy symbol; auto follows tactics. The last four take no turn.
        combatant:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Who acts. Default: whose turn it is. Anyone else acts out of turn.'
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'On whom, or who pursues one who flees. Default: the only enemy, or for an attack, by tactics.'
        position:
          type:
          - integer
          - 'null'
          minimum: -50000
          maximum: 50000
          description: 'For move: where to.'
        joining:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexCombatantInput'
            - $ref: '#/components/schemas/OnexCombatant'
          maxItems: 100
          description: 'For join: who is added to the end of the list.'
          default: []
        amount:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For damage or heal: how much, as in those operations.'
        source:
          type: string
          enum:
          - other
          - poison
          - disease
          - stake
          description: Immunity stops poison and disease. A stake is through the heart, and paralyses a vampire.
          default: other
        armoured:
          type: boolean
          description: Armour and shield count against the damage.
          default: false
        kill:
          type: boolean
          description: The game master declares a death, with no roll.
          default: false
        force:
          type: boolean
          description: Heal even one who is Rotting.
          default: false
        wake:
          type: boolean
          description: Bring it round from unconsciousness or sleep.
          default: false
        clear:
          type: array
          items:
            type: string
            enum:
            - asleep
            - staked
            - frozen
          maxItems: 3
          description: Conditions to end, such as staked or frozen.
          default: []
        strength:
          type: boolean
          description: It is a feat of strength, to which Power adds its level.
          default: false
        magic:
          type: boolean
          description: It is magic, whatever the extra, so Cursed applies.
          default: false
        required_margin:
          type: integer
          minimum: 0
          maximum: 50
          description: The least margin that succeeds. A 1 succeeds anyway.
          default: 0
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - encounter
      - action
      additionalProperties: false
    OnexActRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexActResult'
        type: object
    OnexActResult:
      type: object
      description: An encounter after one action.
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happened in this call, in order.
        text:
          type: string
          description: The log, and how things stand.
        encounter:
          $ref: '#/components/schemas/OnexEncounter'
          description: The encounter as it stands, with whose turn it is.
        attack:
          anyOf:
          - $ref: '#/components/schemas/OnexAttackReport'
          - type: 'null'
          description: The details, if there was an attack; the last, if two.
        test:
          anyOf:
          - $ref: '#/components/schemas/OnexTestResult'
          - type: 'null'
          description: The details, if the action was test.
      required:
      - log
      - text
      - encounter
      - attack
      - test
    OnexArchetype:
      type: object
      description: One of the rulebook's example characters, with the kit that dicetrail gives it.
      properties:
        name:
          type: string
          description: Its name. Case, spacing and a leading 'the' do not matter.
        aliases:
          type: array
          items:
            type: string
          description: Other names that find it.
        genre:
          type: string
          enum:
          - fantasy
          - occult_horror
          - vampire
          - survival_horror
          description: Its genre.
        description:
          type: string
          description: Who it is.
        extras:
          type: array
          items:
            type: string
          description: Its four extras.
        flaw:
          type: string
          description: Its flaw.
        race:
          type: string
          description: Its usual race.
        occupations:
          type: array
          items:
            type: string
          description: What it might do for a living.
        ages:
          type: array
          items:
            type: integer
          description: Its least and greatest age; empty for its race's.
        weapon:
          type:
          - string
          - 'null'
          description: Its weapon, if no extra calls for one.
        spare:
          type:
          - string
          - 'null'
          description: A second weapon.
        armour:
          type:
          - string
          - 'null'
          description: Its armour.
        shield:
          type: boolean
          description: Whether it has a shield.
        gear:
          type: array
          items:
            type: string
          description: Its other belongings.
      required:
      - name
      - aliases
      - genre
      - description
      - extras
      - flaw
      - race
      - occupations
      - ages
      - weapon
      - spare
      - armour
      - shield
      - gear
    OnexArmour:
      type: object
      description: A suit of armour. An invented one needs a bonus.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        bonus:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 50
          description: Taken off the damage of a hit.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      - bonus
      - filled_for
    OnexArmourEntry:
      type: object
      description: Armour that needs only its name.
      properties:
        name:
          type: string
          description: Its name. Case, spacing and a leading 'the' do not matter.
        aliases:
          type: array
          items:
            type: string
          description: Other names that find it.
        bonus:
          type: integer
          description: Taken off damage.
        printed:
          type: boolean
          description: Whether the bonus is the rulebook's, not dicetrail's.
      required:
      - name
      - aliases
      - bonus
      - printed
    OnexArmourInput:
      type: object
      description: A suit of armour. An invented one needs a bonus.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        bonus:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 50
          description: Taken off the damage of a hit.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      additionalProperties: false
    OnexArrangeCall:
      type: object
      description: Changes to an encounter, made together.
      properties:
        turn_order:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Who goes first from now on, in order. The rest follow as before.
          default: []
        removing:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Who is taken out of the encounter.
          default: []
        encounter:
          anyOf:
          - $ref: '#/components/schemas/OnexEncounterInput'
          - $ref: '#/components/schemas/OnexEncounter'
          description: The encounter as it stands, with whose turn it is.
        joining:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexCombatantInput'
            - $ref: '#/components/schemas/OnexCombatant'
          maxItems: 100
          description: Who is added, at the end.
          default: []
        changes:
          type: array
          items:
            $ref: '#/components/schemas/OnexReassignmentInput'
          maxItems: 100
          description: New sides and tactics.
          default: []
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - encounter
      additionalProperties: false
    OnexArrangeRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexArrangeResult'
        type: object
    OnexArrangeResult:
      type: object
      description: An encounter after it was rearranged.
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happened in this call, in order.
        text:
          type: string
          description: The log, and how things stand.
        encounter:
          $ref: '#/components/schemas/OnexEncounter'
          description: The encounter as it stands, with whose turn it is.
        removed:
          type: array
          items:
            $ref: '#/components/schemas/OnexCharacter'
          description: The sheets of those who were taken out.
      required:
      - log
      - text
      - encounter
      - removed
    OnexAttackCall:
      type: object
      description: An attack by one character on another.
      properties:
        extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The extra whose level is the chance.
        chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: The game master's chance, usually 3. With `extra`, it shifts the level by its distance from 3.
        modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the chance.
          default: 0
        flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The flaws that get in the way, at -1 each.
          default: []
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'A weapon carried or in the catalogue, unarmed, claws, bite or drain. Default: the one in hand.'
        thrown:
          type:
          - boolean
          - 'null'
          description: 'Whether the weapon is thrown. Default: if it is that kind.'
        autofire:
          type:
          - boolean
          - 'null'
          description: 'Fire a burst of 3d6 rounds. Default: if it is automatic.'
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: Metres to the target, to compare with the range.
        beyond_range:
          type: boolean
          description: The target is out of range, which halves the chance.
          default: false
        cover:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 50
          description: The target's cover, which counts like armour.
        no_defence:
          type: boolean
          description: The target makes no defence test, as when surprised.
          default: false
        defence_extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'The extra that defends. Default: the best that fits.'
        defence_chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: Like `chance`, for the defence.
        defence_modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the defence chance.
          default: 0
        defence_flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The target's flaws that get in the way, at -1 each.
          default: []
        ignore_armour:
          type: boolean
          description: Armour and shield do not count.
          default: false
        survival_modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the survival chance, where the game master lets an extra help.
          default: 0
        attacker:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who attacks.
        defender:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who is attacked.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - attacker
      - defender
      additionalProperties: false
    OnexAttackOdds:
      type: object
      description: The odds of an attack.
      properties:
        hit:
          $ref: '#/components/schemas/Exact'
          description: The probability that the attack test succeeds.
        hurt:
          $ref: '#/components/schemas/Exact'
          description: The probability of any damage.
        damage:
          type: array
          items:
            $ref: '#/components/schemas/Share'
          description: The probability of each damage; 0 includes a miss.
        mean_damage:
          $ref: '#/components/schemas/Exact'
          description: The mean damage, misses included.
        knockout:
          $ref: '#/components/schemas/Exact'
          description: The probability that the target passes out and lives.
        death:
          $ref: '#/components/schemas/Exact'
          description: The probability that the target dies or is destroyed.
        can_hurt:
          type: boolean
          description: False if no roll of this attack can do damage.
        warnings:
          type: array
          items:
            type: string
          description: What the game master may not have intended.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - hit
      - hurt
      - damage
      - mean_damage
      - knockout
      - death
      - can_hurt
      - warnings
      - text
    OnexAttackOddsCall:
      type: object
      description: An attack by one character on another.
      properties:
        extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The extra whose level is the chance.
        chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: The game master's chance, usually 3. With `extra`, it shifts the level by its distance from 3.
        modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the chance.
          default: 0
        flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The flaws that get in the way, at -1 each.
          default: []
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'A weapon carried or in the catalogue, unarmed, claws, bite or drain. Default: the one in hand.'
        thrown:
          type:
          - boolean
          - 'null'
          description: 'Whether the weapon is thrown. Default: if it is that kind.'
        autofire:
          type:
          - boolean
          - 'null'
          description: 'Fire a burst of 3d6 rounds. Default: if it is automatic.'
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: Metres to the target, to compare with the range.
        beyond_range:
          type: boolean
          description: The target is out of range, which halves the chance.
          default: false
        cover:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 50
          description: The target's cover, which counts like armour.
        no_defence:
          type: boolean
          description: The target makes no defence test, as when surprised.
          default: false
        defence_extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'The extra that defends. Default: the best that fits.'
        defence_chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: Like `chance`, for the defence.
        defence_modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the defence chance.
          default: 0
        defence_flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The target's flaws that get in the way, at -1 each.
          default: []
        ignore_armour:
          type: boolean
          description: Armour and shield do not count.
          default: false
        survival_modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the survival chance, where the game master lets an extra help.
          default: 0
        attacker:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who attacks.
        defender:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who is attacked.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required:
      - attacker
      - defender
      additionalProperties: false
    OnexAttackOddsReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/OnexAttackOdds'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    OnexAttackRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexAttackResult'
        type: object
    OnexAttackReport:
      type: object
      description: How an attack went.
      properties:
        hit:
          type: boolean
          description: Whether the attack test succeeded.
        damage:
          type: integer
          description: The damage dealt, after every reduction.
        weapon:
          type: string
          description: What the attack was made with.
        rounds:
          type:
          - integer
          - 'null'
          description: The 3d6 of autofire or a shotgun, capped by ammunition.
        attack:
          $ref: '#/components/schemas/OnexRoll'
          description: The attack test.
        attack_steps:
          type: array
          items:
            $ref: '#/components/schemas/OnexStep'
          description: The terms of its chance.
        defence:
          anyOf:
          - $ref: '#/components/schemas/OnexRoll'
          - type: 'null'
          description: The defence test; null after a miss or with no defence.
        defence_steps:
          type: array
          items:
            $ref: '#/components/schemas/OnexStep'
          description: The terms of its chance.
        damage_steps:
          type: array
          items:
            $ref: '#/components/schemas/OnexStep'
          description: The terms of the damage, whose sum is raised to the minimum.
        injury:
          anyOf:
          - $ref: '#/components/schemas/OnexInjury'
          - type: 'null'
          description: What the damage did; null if there was none.
        healed:
          type: integer
          description: Damage that a bite or drain took off the attacker.
        cursed:
          type: boolean
          description: A Cursed attacker rolled a 6 with a magical extra.
        can_hurt:
          type: boolean
          description: False if no roll of this attack could have done damage.
        warnings:
          type: array
          items:
            type: string
          description: What the game master may not have intended.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - hit
      - damage
      - weapon
      - rounds
      - attack
      - attack_steps
      - defence
      - defence_steps
      - damage_steps
      - injury
      - healed
      - cursed
      - can_hurt
      - warnings
      - text
    OnexAttackResult:
      type: object
      description: How an attack went, and both sheets after it.
      properties:
        hit:
          type: boolean
          description: Whether the attack test succeeded.
        damage:
          type: integer
          description: The damage dealt, after every reduction.
        weapon:
          type: string
          description: What the attack was made with.
        rounds:
          type:
          - integer
          - 'null'
          description: The 3d6 of autofire or a shotgun, capped by ammunition.
        attack:
          $ref: '#/components/schemas/OnexRoll'
          description: The attack test.
        attack_steps:
          type: array
          items:
            $ref: '#/components/schemas/OnexStep'
          description: The terms of its chance.
        defence:
          anyOf:
          - $ref: '#/components/schemas/OnexRoll'
          - type: 'null'
          description: The defence test; null after a miss or with no defence.
        defence_steps:
          type: array
          items:
            $ref: '#/components/schemas/OnexStep'
          description: The terms of its chance.
        damage_steps:
          type: array
          items:
            $ref: '#/components/schemas/OnexStep'
          description: The terms of the damage, whose sum is raised to the minimum.
        injury:
          anyOf:
          - $ref: '#/components/schemas/OnexInjury'
          - type: 'null'
          description: What the damage did; null if there was none.
        healed:
          type: integer
          description: Damage that a bite or drain took off the attacker.
        cursed:
          type: boolean
          description: A Cursed attacker rolled a 6 with a magical extra.
        can_hurt:
          type: boolean
          description: False if no roll of this attack could have done damage.
        warnings:
          type: array
          items:
            type: string
          description: What the game master may not have intended.
        text:
          type: string
          description: The result with its working, for chat.
        attacker:
          $ref: '#/components/schemas/OnexCharacter'
          description: The attacker, less ammunition and plus any healing.
        defender:
          $ref: '#/components/schemas/OnexCharacter'
          description: The defender, with its new damage and status.
      required:
      - hit
      - damage
      - weapon
      - rounds
      - attack
      - attack_steps
      - defence
      - defence_steps
      - damage_steps
      - injury
      - healed
      - cursed
      - can_hurt
      - warnings
      - text
      - attacker
      - defender
    OnexAttemptInput:
      type: object
      description: Someone trying something.
      properties:
        extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The extra whose level is the chance.
        chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: The game master's chance, usually 3. With `extra`, it shifts the level by its distance from 3.
        modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the chance.
          default: 0
        flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The flaws that get in the way, at -1 each.
          default: []
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          - type: 'null'
          description: Who tries. A plain chance needs no sheet.
        strength:
          type: boolean
          description: It is a feat of strength, to which Power adds its level.
          default: false
        magic:
          type: boolean
          description: It is magic, whatever the extra, so Cursed applies.
          default: false
      required: []
      additionalProperties: false
    OnexBalanceCall:
      type: object
      description: A party, what it may meet, and how often it should win.
      properties:
        win_rate:
          type: number
          minimum: 0
          maximum: 1
          description: The party's wanted chance of winning, 0 to 1.
          default: 0.75
        max_death_rate:
          type: number
          minimum: 0
          maximum: 1
          description: The highest chance that any hero dies, 0 to 1. It outranks `win_rate`.
          default: 1
        tag:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Draw only foes of this kind or place, such as undead, crypt or road.
        rooms:
          type: integer
          minimum: 1
          maximum: 8
          description: How many rooms to fill, each harder than the last.
          default: 1
        most:
          type: integer
          minimum: 1
          maximum: 40
          description: The most foes to field.
          default: 20
        foes_first:
          type: boolean
          description: List the foes before the party, as in an ambush.
          default: false
        stragglers:
          type: boolean
          description: Let one foe arrive some rounds late, if no whole number of foes comes close.
          default: true
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
          default: listed
        party:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexCombatantInput'
            - $ref: '#/components/schemas/OnexCombatant'
          minItems: 1
          maxItems: 12
          description: The heroes, who are put on one side.
        foes:
          type: array
          items:
            $ref: '#/components/schemas/OnexFoeKindInput'
          maxItems: 6
          description: Kinds of foe to choose from. With none, or with a `tag`, three are drawn.
          default: []
        genre:
          anyOf:
          - type: string
            enum:
            - fantasy
            - occult_horror
            - vampire
            - survival_horror
          - type: 'null'
          description: 'The part of the bestiary to draw from. Default: the house rules''.'
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required:
      - party
      additionalProperties: false
    OnexBalanceReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/OnexBalanceResult'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    OnexBalanceResult:
      type: object
      description: The line-up of the only room or the hardest. Its `text` tells of every room.
      properties:
        close:
          type: boolean
          description: Whether the fights show it to be within 7 points of the aim.
        wins:
          $ref: '#/components/schemas/Rate'
          description: How often the party won.
        deaths:
          $ref: '#/components/schemas/Rate'
          description: How often at least one hero was dead when the fight ended.
        too_deadly:
          type: boolean
          description: Whether no line-up was found to be within `max_death_rate`.
        fights:
          type: integer
          description: How many fights those rest on.
        party:
          type: array
          items:
            $ref: '#/components/schemas/Risk'
          description: Each hero's risk.
        text:
          type: string
          description: The line-up, the chance and the risks, for chat.
        start:
          $ref: '#/components/schemas/OnexStart'
          description: The line-up, as a request for `start`.
        rooms:
          type: array
          items:
            $ref: '#/components/schemas/OnexBalancedRoom'
          description: Every room, easiest first, if there are several.
      required:
      - close
      - wins
      - deaths
      - too_deadly
      - fights
      - party
      - text
      - start
      - rooms
    OnexBalancedRoom:
      type: object
      description: The line-up that came nearest, and how it fared.
      properties:
        close:
          type: boolean
          description: Whether the fights show it to be within 7 points of the aim.
        wins:
          $ref: '#/components/schemas/Rate'
          description: How often the party won.
        deaths:
          $ref: '#/components/schemas/Rate'
          description: How often at least one hero was dead when the fight ended.
        too_deadly:
          type: boolean
          description: Whether no line-up was found to be within `max_death_rate`.
        fights:
          type: integer
          description: How many fights those rest on.
        party:
          type: array
          items:
            $ref: '#/components/schemas/Risk'
          description: Each hero's risk.
        text:
          type: string
          description: The line-up, the chance and the risks, for chat.
        start:
          $ref: '#/components/schemas/OnexStart'
          description: The line-up, as a request for `start`.
      required:
      - close
      - wins
      - deaths
      - too_deadly
      - fights
      - party
      - text
      - start
    OnexBanishCall:
      type: object
      description: An attempt to banish one undead creature.
      properties:
        extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The extra whose level is the chance.
        chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: The game master's chance, usually 3. With `extra`, it shifts the level by its distance from 3.
        modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the chance.
          default: 0
        flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The flaws that get in the way, at -1 each.
          default: []
        attacker:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who uses it.
        defender:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Its target, who makes no test.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        destroy_margin:
          type: integer
          minimum: 0
          maximum: 50
          description: The margin at which banishing destroys; a lesser success routs.
          default: 2
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - attacker
      - defender
      additionalProperties: false
    OnexBanishRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexPowerResult'
        type: object
    OnexBlackwartCall:
      type: object
      description: How many zombies, and how hard. The scenario gives no head count.
      properties:
        guards:
          type: integer
          minimum: 0
          maximum: 40
          description: How many armed zombies guard Vemnon.
          default: 2
        shamblers:
          type: integer
          minimum: 0
          maximum: 40
          description: How many unarmed zombies Vimia fetches.
          default: 6
        zombies:
          type: string
          enum:
          - printed
          - gentle
          description: Printed zombies have Unstoppable, and many characters cannot hurt them. Gentle ones lack it.
          default: printed
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    OnexBlackwartRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexCast'
        type: object
    OnexCast:
      type: object
      description: The village's people, as combatants on the side "Blackwart".
      properties:
        vemnon:
          $ref: '#/components/schemas/OnexCombatant'
          description: The necromancer, who is alive.
        volmar:
          $ref: '#/components/schemas/OnexCombatant'
          description: The innkeeper, with his cleaver.
        vimia:
          $ref: '#/components/schemas/OnexCombatant'
          description: His wife.
        guards:
          type: array
          items:
            $ref: '#/components/schemas/OnexCombatant'
          description: Vemnon's guards.
        shamblers:
          type: array
          items:
            $ref: '#/components/schemas/OnexCombatant'
          description: The mindless zombies, whose tactic is to capture.
        text:
          type: string
          description: Their stat blocks, one to a line.
      required:
      - vemnon
      - volmar
      - vimia
      - guards
      - shamblers
      - text
    OnexCatalogue:
      type: object
      description: 1X's genres, archetypes, extras, flaws and gear.
      properties:
        genres:
          type: array
          items:
            type: string
            enum:
            - fantasy
            - occult_horror
            - vampire
            - survival_horror
          description: The genres.
        archetypes:
          type: array
          items:
            $ref: '#/components/schemas/OnexArchetype'
          description: The example characters.
        extras:
          type: array
          items:
            $ref: '#/components/schemas/OnexExtraEntry'
          description: Every extra in the rulebook.
        flaws:
          type: array
          items:
            $ref: '#/components/schemas/OnexFlawEntry'
          description: Every flaw in the rulebook.
        weapons:
          type: array
          items:
            $ref: '#/components/schemas/OnexWeaponEntry'
          description: The weapons.
        armour:
          type: array
          items:
            $ref: '#/components/schemas/OnexArmourEntry'
          description: The armour. A shield adds 1 to any of it.
        npcs:
          type: array
          items:
            $ref: '#/components/schemas/OnexGenreEntry'
          description: dicetrail's own foes and trades, by genre.
        house_rules:
          $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules, at their defaults.
        text:
          type: string
          description: The archetypes and foes of each genre, for chat.
      required:
      - genres
      - archetypes
      - extras
      - flaws
      - weapons
      - armour
      - npcs
      - house_rules
      - text
    OnexCatalogueReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/OnexCatalogue'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    OnexChange:
      type: object
      description: One extra's development roll.
      properties:
        extra:
          type: string
          description: The extra's name.
        roll:
          type: integer
          description: The die.
        before:
          type: integer
          description: Its old level.
        after:
          type: integer
          description: Its new level.
      required:
      - extra
      - roll
      - before
      - after
    OnexChangesInput:
      type: object
      description: Any fields of a sheet. What is left out, null or as it was does not change. A list is given whole.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it is called.
        archetype:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The archetype it was made from; only a label.
        genre:
          anyOf:
          - type: string
            enum:
            - fantasy
            - occult_horror
            - vampire
            - survival_horror
          - type: 'null'
          description: The kind of story it belongs in.
        race:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Such as human, elf, dwarf or vampire.
        sex:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Such as female or male.
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In years.
        occupation:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it does for a living.
        background:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Its story so far.
        looks:
          type:
          - string
          - 'null'
          maxLength: 300
          description: A line of description.
        weapon:
          anyOf:
          - $ref: '#/components/schemas/OnexWeaponInput'
          - $ref: '#/components/schemas/OnexWeapon'
          - type: string
            description: Just its name.
          - type: 'null'
          description: The weapon in hand.
        armour:
          anyOf:
          - $ref: '#/components/schemas/OnexArmourInput'
          - $ref: '#/components/schemas/OnexArmour'
          - type: string
            description: Just its name.
          - type: 'null'
          description: The armour worn.
        uncapped:
          type:
          - boolean
          - 'null'
          description: The game master allows levels above 7.
        extras:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexExtraInput'
            - $ref: '#/components/schemas/OnexExtra'
            - type: string
              description: Just its name.
          maxItems: 30
          description: Its abilities, each with a level.
        flaws:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexFlawInput'
            - $ref: '#/components/schemas/OnexFlaw'
            - type: string
              description: Just its name.
          maxItems: 10
          description: Its weaknesses.
        spare_weapons:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexWeaponInput'
            - $ref: '#/components/schemas/OnexWeapon'
            - type: string
              description: Just its name.
          maxItems: 5
          description: Other weapons that it carries.
        shield:
          type:
          - boolean
          - 'null'
          description: A shield adds 1 to its armour.
        gear:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 30
          description: Belongings with no rules.
        money:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: In whatever coin the story uses.
        damage:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: Total damage taken.
        status:
          anyOf:
          - type: string
            enum:
            - active
            - unconscious
            - dead
            - destroyed
          - type: 'null'
          description: Whether it is up, out cold or gone.
        wakes_in_turns:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: Turns until it comes round, ten to a minute; null for no set time.
        conditions:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - asleep
            - staked
            - frozen
          maxItems: 3
          description: Each one stops it acting and defending.
        turns_in_sunlight:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: Its exposure to the sun in this scene.
        turns_in_fire:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: Its exposure to fire in this scene.
        undead:
          type:
          - boolean
          - 'null'
          description: Whether it can be banished. By default, vampires and zombies can.
        filled_undead:
          type:
          - boolean
          - 'null'
          description: 'Set in results: what `undead` was filled in as. While they agree, it follows the flaws.'
        destroyed_on_failure:
          type:
          - boolean
          - 'null'
          description: 'The rule for Blackwart''s zombies: one failed survival test destroys it.'
        persona:
          anyOf:
          - $ref: '#/components/schemas/PersonaInput'
          - $ref: '#/components/schemas/Persona'
          - type: 'null'
          description: Its manner, want, secret and ties.
        text:
          type:
          - string
          - 'null'
          maxLength: 20000
          description: Its stat block, written afresh in every result.
      required: []
      additionalProperties: false
    OnexCharacter:
      type: object
      description: A character sheet. Only the name is required, and any call accepts a returned sheet unchanged.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        archetype:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The archetype it was made from; only a label.
        genre:
          anyOf:
          - type: string
            enum:
            - fantasy
            - occult_horror
            - vampire
            - survival_horror
          - type: 'null'
          description: The kind of story it belongs in.
        race:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Such as human, elf, dwarf or vampire.
        sex:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Such as female or male.
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In years.
        occupation:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it does for a living.
        background:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Its story so far.
        looks:
          type:
          - string
          - 'null'
          maxLength: 300
          description: A line of description.
        weapon:
          anyOf:
          - $ref: '#/components/schemas/OnexWeapon'
          - type: 'null'
          description: The weapon in hand.
        armour:
          anyOf:
          - $ref: '#/components/schemas/OnexArmour'
          - type: 'null'
          description: The armour worn.
        uncapped:
          type: boolean
          description: The game master allows levels above 7.
        extras:
          type: array
          items:
            $ref: '#/components/schemas/OnexExtra'
          maxItems: 30
          description: Its abilities, each with a level.
        flaws:
          type: array
          items:
            $ref: '#/components/schemas/OnexFlaw'
          maxItems: 10
          description: Its weaknesses.
        spare_weapons:
          type: array
          items:
            $ref: '#/components/schemas/OnexWeapon'
          maxItems: 5
          description: Other weapons that it carries.
        shield:
          type: boolean
          description: A shield adds 1 to its armour.
        gear:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 30
          description: Belongings with no rules.
        money:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: In whatever coin the story uses.
        damage:
          type: integer
          minimum: 0
          maximum: 10000
          description: Total damage taken.
        status:
          type: string
          enum:
          - active
          - unconscious
          - dead
          - destroyed
          description: Whether it is up, out cold or gone.
        wakes_in_turns:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: Turns until it comes round, ten to a minute; null for no set time.
        conditions:
          type: array
          items:
            type: string
            enum:
            - asleep
            - staked
            - frozen
          maxItems: 3
          description: Each one stops it acting and defending.
        turns_in_sunlight:
          type: integer
          minimum: 0
          maximum: 100000
          description: Its exposure to the sun in this scene.
        turns_in_fire:
          type: integer
          minimum: 0
          maximum: 100000
          description: Its exposure to fire in this scene.
        undead:
          type:
          - boolean
          - 'null'
          description: Whether it can be banished. By default, vampires and zombies can.
        filled_undead:
          type:
          - boolean
          - 'null'
          description: 'Set in results: what `undead` was filled in as. While they agree, it follows the flaws.'
        destroyed_on_failure:
          type: boolean
          description: 'The rule for Blackwart''s zombies: one failed survival test destroys it.'
        persona:
          anyOf:
          - $ref: '#/components/schemas/Persona'
          - type: 'null'
          description: Its manner, want, secret and ties.
        text:
          type: string
          maxLength: 20000
          description: Its stat block, written afresh in every result.
      required:
      - name
      - archetype
      - genre
      - race
      - sex
      - age
      - occupation
      - background
      - looks
      - weapon
      - armour
      - uncapped
      - extras
      - flaws
      - spare_weapons
      - shield
      - gear
      - money
      - damage
      - status
      - wakes_in_turns
      - conditions
      - turns_in_sunlight
      - turns_in_fire
      - undead
      - filled_undead
      - destroyed_on_failure
      - persona
      - text
    OnexCharacterInput:
      type: object
      description: A character sheet. Only the name is required, and any call accepts a returned sheet unchanged.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        archetype:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The archetype it was made from; only a label.
        genre:
          anyOf:
          - type: string
            enum:
            - fantasy
            - occult_horror
            - vampire
            - survival_horror
          - type: 'null'
          description: The kind of story it belongs in.
        race:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Such as human, elf, dwarf or vampire.
        sex:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Such as female or male.
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In years.
        occupation:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it does for a living.
        background:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Its story so far.
        looks:
          type:
          - string
          - 'null'
          maxLength: 300
          description: A line of description.
        weapon:
          anyOf:
          - $ref: '#/components/schemas/OnexWeaponInput'
          - $ref: '#/components/schemas/OnexWeapon'
          - type: string
            description: Just its name.
          - type: 'null'
          description: The weapon in hand.
        armour:
          anyOf:
          - $ref: '#/components/schemas/OnexArmourInput'
          - $ref: '#/components/schemas/OnexArmour'
          - type: string
            description: Just its name.
          - type: 'null'
          description: The armour worn.
        uncapped:
          type: boolean
          description: The game master allows levels above 7.
          default: false
        extras:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexExtraInput'
            - $ref: '#/components/schemas/OnexExtra'
            - type: string
              description: Just its name.
          maxItems: 30
          description: Its abilities, each with a level.
          default: []
        flaws:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexFlawInput'
            - $ref: '#/components/schemas/OnexFlaw'
            - type: string
              description: Just its name.
          maxItems: 10
          description: Its weaknesses.
          default: []
        spare_weapons:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexWeaponInput'
            - $ref: '#/components/schemas/OnexWeapon'
            - type: string
              description: Just its name.
          maxItems: 5
          description: Other weapons that it carries.
          default: []
        shield:
          type: boolean
          description: A shield adds 1 to its armour.
          default: false
        gear:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 30
          description: Belongings with no rules.
          default: []
        money:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: In whatever coin the story uses.
          default: 0
        damage:
          type: integer
          minimum: 0
          maximum: 10000
          description: Total damage taken.
          default: 0
        status:
          type: string
          enum:
          - active
          - unconscious
          - dead
          - destroyed
          description: Whether it is up, out cold or gone.
          default: active
        wakes_in_turns:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: Turns until it comes round, ten to a minute; null for no set time.
        conditions:
          type: array
          items:
            type: string
            enum:
            - asleep
            - staked
            - frozen
          maxItems: 3
          description: Each one stops it acting and defending.
          default: []
        turns_in_sunlight:
          type: integer
          minimum: 0
          maximum: 100000
          description: Its exposure to the sun in this scene.
          default: 0
        turns_in_fire:
          type: integer
          minimum: 0
          maximum: 100000
          description: Its exposure to fire in this scene.
          default: 0
        undead:
          type:
          - boolean
          - 'null'
          description: Whether it can be banished. By default, vampires and zombies can.
        filled_undead:
          type:
          - boolean
          - 'null'
          description: 'Set in results: what `undead` was filled in as. While they agree, it follows the flaws.'
        destroyed_on_failure:
          type: boolean
          description: 'The rule for Blackwart''s zombies: one failed survival test destroys it.'
          default: false
        persona:
          anyOf:
          - $ref: '#/components/schemas/PersonaInput'
          - $ref: '#/components/schemas/Persona'
          - type: 'null'
          description: Its manner, want, secret and ties.
        text:
          type: string
          maxLength: 20000
          description: Its stat block, written afresh in every result.
          default: ''
      required:
      - name
      additionalProperties: false
    OnexCombatant:
      type: object
      description: A character in an encounter. A request may name a `foe` in its place, and ask for several.
      properties:
        character:
          $ref: '#/components/schemas/OnexCharacter'
          description: Its sheet.
        side:
          type: string
          minLength: 1
          maxLength: 100
          description: 'Its side; every other is its enemy. Default: party, or foes for a `foe`.'
        tactics:
          $ref: '#/components/schemas/OnexTactics'
          description: How it behaves in automatic play.
        arrives:
          type: integer
          minimum: 1
          maximum: 1000
          description: The round in which it joins the fight.
        cover:
          type: integer
          minimum: 0
          maximum: 50
          description: Its cover, which it loses by moving.
        position:
          type: integer
          minimum: -50000
          maximum: 50000
          description: Where it is, in metres along a line. Melee reaches 2.
        exposed_to:
          type: array
          items:
            type: string
            enum:
            - sunlight
            - fire
          maxItems: 2
          description: What it stands in. Only those with a vampire's weakness are harmed.
        held_by:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who has grabbed it.
        cowering:
          type: boolean
          description: It will lose its next turn, for dread of a holy symbol.
        left:
          anyOf:
          - type: string
            enum:
            - fled
            - surrendered
            - captured
          - type: 'null'
          description: How it left the fight, if it has.
        foe:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A foe from dicetrail's own bestiary, in place of `character`.
        count:
          type: integer
          minimum: 1
          maximum: 100
          description: How many there are. They are numbered.
      required:
      - character
      - side
      - tactics
      - arrives
      - cover
      - position
      - exposed_to
      - held_by
      - cowering
      - left
      - foe
      - count
    OnexCombatantInput:
      type: object
      description: A character in an encounter. A request may name a `foe` in its place, and ask for several.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Its sheet.
        side:
          type: string
          minLength: 1
          maxLength: 100
          description: 'Its side; every other is its enemy. Default: party, or foes for a `foe`.'
        tactics:
          anyOf:
          - $ref: '#/components/schemas/OnexTacticsInput'
          - $ref: '#/components/schemas/OnexTactics'
          description: How it behaves in automatic play.
        arrives:
          type: integer
          minimum: 1
          maximum: 1000
          description: The round in which it joins the fight.
          default: 1
        cover:
          type: integer
          minimum: 0
          maximum: 50
          description: Its cover, which it loses by moving.
          default: 0
        position:
          type: integer
          minimum: -50000
          maximum: 50000
          description: Where it is, in metres along a line. Melee reaches 2.
          default: 0
        exposed_to:
          type: array
          items:
            type: string
            enum:
            - sunlight
            - fire
          maxItems: 2
          description: What it stands in. Only those with a vampire's weakness are harmed.
          default: []
        held_by:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who has grabbed it.
        cowering:
          type: boolean
          description: It will lose its next turn, for dread of a holy symbol.
          default: false
        left:
          anyOf:
          - type: string
            enum:
            - fled
            - surrendered
            - captured
          - type: 'null'
          description: How it left the fight, if it has.
        foe:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A foe from dicetrail's own bestiary, in place of `character`.
        count:
          type: integer
          minimum: 1
          maximum: 100
          description: How many there are. They are numbered.
          default: 1
      required: []
      additionalProperties: false
    OnexCompulsionCall:
      type: object
      description: A flaw that tempts its owner.
      properties:
        flaw:
          type: string
          minLength: 1
          maxLength: 100
          description: The flaw, such as Greed.
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          - type: 'null'
          description: Who is tempted; if sent, it must have the flaw.
        chance:
          type: integer
          minimum: -50
          maximum: 50
          description: The chance to hold back.
          default: 3
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - flaw
      additionalProperties: false
    OnexCompulsionRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexResistance'
        type: object
    OnexContestCall:
      type: object
      description: Two attempts against each other.
      properties:
        attacker:
          $ref: '#/components/schemas/OnexAttemptInput'
          description: The one who wants to change things.
        defender:
          $ref: '#/components/schemas/OnexAttemptInput'
          description: The one who resists, and wins a tie.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    OnexContestRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexContestResult'
        type: object
    OnexContestResult:
      type: object
      description: Who won a contest.
      properties:
        winner:
          type: string
          enum:
          - attacker
          - defender
          description: Which of the two.
        attacker:
          $ref: '#/components/schemas/OnexTestResult'
          description: The attacker's test.
        defender:
          $ref: '#/components/schemas/OnexTestResult'
          description: The defender's test.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - winner
      - attacker
      - defender
      - text
    OnexDamageCall:
      type: object
      description: Damage to a character from a fall, a trap, poison or the like.
      properties:
        amount:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: The damage, before Unstoppable and any armour.
        source:
          type: string
          enum:
          - other
          - poison
          - disease
          - stake
          description: Immunity stops poison and disease. A stake is through the heart, and paralyses a vampire.
          default: other
        armoured:
          type: boolean
          description: Armour and shield count against the damage.
          default: false
        kill:
          type: boolean
          description: The game master declares a death, with no roll.
          default: false
        survival_modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the survival chance, where the game master lets an extra help.
          default: 0
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who suffers it.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    OnexDamageRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexDamageResult'
        type: object
    OnexDamageResult:
      type: object
      description: A character after damage.
      properties:
        character:
          $ref: '#/components/schemas/OnexCharacter'
          description: The sheet.
        damage:
          type: integer
          description: The damage taken, after reductions.
        damage_steps:
          type: array
          items:
            $ref: '#/components/schemas/OnexStep'
          description: The terms of the damage, whose sum is raised to 0 if below it.
        injury:
          anyOf:
          - $ref: '#/components/schemas/OnexInjury'
          - type: 'null'
          description: What the damage did; null if there was none.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - character
      - damage
      - damage_steps
      - injury
      - text
    OnexDevelopCall:
      type: object
      description: A character at the end of a scenario.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Whose extras to roll for.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    OnexDevelopRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexDevelopResult'
        type: object
    OnexDevelopResult:
      type: object
      description: A character with its new levels.
      properties:
        character:
          $ref: '#/components/schemas/OnexCharacter'
          description: The sheet.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/OnexChange'
          description: The roll for each extra, in the sheet's order.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - character
      - changes
      - text
    OnexEditCall:
      type: object
      description: Changes to a sheet.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: The sheet as it stands, living or not.
        changes:
          $ref: '#/components/schemas/OnexChangesInput'
          description: The new values.
        clear:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Fields to empty, or to put back to their defaults.
          default: []
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    OnexEditRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexEditResult'
        type: object
    OnexEditResult:
      type: object
      description: An edited sheet.
      properties:
        character:
          $ref: '#/components/schemas/OnexCharacter'
          description: The sheet.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/FieldChange'
          description: What changed, with all that followed from it.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - character
      - changes
      - text
    OnexEncounter:
      type: object
      description: A fight in progress. Send it back unchanged, or edit it as the game master sees fit.
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The current round, from 1.
        turn:
          type:
          - string
          - 'null'
          maxLength: 100
          description: Whose turn it is; null if the next has yet to begin, and after a win or draw.
        outcome:
          type: string
          enum:
          - win
          - draw
          - stalemate
          - unfinished
          description: 'win: one side is left. draw: none is. stalemate: nobody can harm anyone. unfinished: play on.'
        winner:
          type:
          - string
          - 'null'
          maxLength: 100
          description: The side that won.
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
        turn_order:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: The order of turns, once `order` or `arrange` has set it. Others go last.
        acted:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Who has had their turn this round; null if it is just those ahead of `turn`.
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/OnexCombatant'
          minItems: 2
          maxItems: 100
          description: Everyone. By default they act in this order, after those with React.
        house_rules:
          $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        second_attack:
          type: boolean
          description: The one whose turn it is has React, and one attack left.
      required:
      - round
      - turn
      - outcome
      - winner
      - order
      - turn_order
      - acted
      - combatants
      - house_rules
      - second_attack
    OnexEncounterInput:
      type: object
      description: A fight in progress. Send it back unchanged, or edit it as the game master sees fit.
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The current round, from 1.
          default: 1
        turn:
          type:
          - string
          - 'null'
          maxLength: 100
          description: Whose turn it is; null if the next has yet to begin, and after a win or draw.
        outcome:
          type: string
          enum:
          - win
          - draw
          - stalemate
          - unfinished
          description: 'win: one side is left. draw: none is. stalemate: nobody can harm anyone. unfinished: play on.'
          default: unfinished
        winner:
          type:
          - string
          - 'null'
          maxLength: 100
          description: The side that won.
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
          default: listed
        turn_order:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: The order of turns, once `order` or `arrange` has set it. Others go last.
        acted:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Who has had their turn this round; null if it is just those ahead of `turn`.
        combatants:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexCombatantInput'
            - $ref: '#/components/schemas/OnexCombatant'
          minItems: 2
          maxItems: 100
          description: Everyone. By default they act in this order, after those with React.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        second_attack:
          type: boolean
          description: The one whose turn it is has React, and one attack left.
          default: false
      required:
      - combatants
      additionalProperties: false
    OnexEndCall:
      type: object
      description: An encounter that the game master calls over.
      properties:
        encounter:
          anyOf:
          - $ref: '#/components/schemas/OnexEncounterInput'
          - $ref: '#/components/schemas/OnexEncounter'
          description: The encounter as it stands, with whose turn it is.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - encounter
      additionalProperties: false
    OnexEndRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexEndResult'
        type: object
    OnexEndResult:
      type: object
      description: The sheets after an encounter.
      properties:
        characters:
          type: array
          items:
            $ref: '#/components/schemas/OnexCharacter'
          description: Every combatant's sheet, as listed.
        text:
          type: string
          description: Everyone's damage and status.
      required:
      - characters
      - text
    OnexExtra:
      type: object
      description: An ability, from the catalogue or invented. What is left null is filled in from the catalogue.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        level:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 20
          description: 1 to 7, or more on an uncapped sheet. Only generate and gain_extra roll one.
        effects:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - tough
            - bite
            - drain
            - primal
            - endure
            - power
            - react
            - recover
            - unstoppable
            - immunity
            - small_and_quick
            - banish_undead
            - stare
            - sneer
            - no_fear
            - resist_disease
            - escape
            - magic
          maxItems: 18
          description: The rules that it carries.
        weapons:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: 'What it attacks with: weapons, things they count as, or unarmed.'
        defends:
          type:
          - boolean
          - 'null'
          description: Whether it defends in melee, while holding one of its weapons if it lists any.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      - level
      - effects
      - weapons
      - defends
      - filled_for
    OnexExtraCount:
      type: object
      description: How many extras a new character has.
      properties:
        count:
          type: integer
          description: From 2 to 6.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - count
      - text
    OnexExtraCountCall:
      type: object
      description: A player who is about to choose a new character's extras.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What the character will be called.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    OnexExtraCountRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexExtraCount'
        type: object
    OnexExtraEntry:
      type: object
      description: An extra that the rulebook names.
      properties:
        name:
          type: string
          description: Its name. Case, spacing and a leading 'the' do not matter.
        aliases:
          type: array
          items:
            type: string
          description: Other names that find it.
        description:
          type: string
          description: What it is good for.
        effects:
          type: array
          items:
            type: string
            enum:
            - tough
            - bite
            - drain
            - primal
            - endure
            - power
            - react
            - recover
            - unstoppable
            - immunity
            - small_and_quick
            - banish_undead
            - stare
            - sneer
            - no_fear
            - resist_disease
            - escape
            - magic
          description: The rules that it carries.
        weapons:
          type: array
          items:
            type: string
          description: What it attacks with.
        defends:
          type: boolean
          description: Whether it defends in melee.
        arms:
          type: array
          items:
            type: string
          description: A generated character with it carries one of these.
        gear:
          type: string
          description: What a generated character of no archetype may carry for it.
      required:
      - name
      - aliases
      - description
      - effects
      - weapons
      - defends
      - arms
      - gear
    OnexExtraInput:
      type: object
      description: An ability, from the catalogue or invented. What is left null is filled in from the catalogue.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        level:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 20
          description: 1 to 7, or more on an uncapped sheet. Only generate and gain_extra roll one.
        effects:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - tough
            - bite
            - drain
            - primal
            - endure
            - power
            - react
            - recover
            - unstoppable
            - immunity
            - small_and_quick
            - banish_undead
            - stare
            - sneer
            - no_fear
            - resist_disease
            - escape
            - magic
          maxItems: 18
          description: The rules that it carries.
        weapons:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: 'What it attacks with: weapons, things they count as, or unarmed.'
        defends:
          type:
          - boolean
          - 'null'
          description: Whether it defends in melee, while holding one of its weapons if it lists any.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      additionalProperties: false
    OnexFightCall:
      type: object
      description: An encounter to play out by its combatants' tactics, started or not.
      properties:
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: Stop as unfinished after this many more rounds.
          default: 100
        until:
          anyOf:
          - $ref: '#/components/schemas/UntilInput'
          - $ref: '#/components/schemas/Until'
          - type: 'null'
          description: 'Stop as unfinished sooner: at a loss, or at someone''s turn.'
        encounter:
          anyOf:
          - $ref: '#/components/schemas/OnexEncounterInput'
          - $ref: '#/components/schemas/OnexEncounter'
          description: The encounter as it stands, with whose turn it is.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - encounter
      additionalProperties: false
    OnexFightRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexFightResult'
        type: object
    OnexFightResult:
      type: object
      description: An encounter played to its end, or as far as was asked.
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happened in this call, in order.
        text:
          type: string
          description: The log, and how things stand.
        outcome:
          type: string
          enum:
          - win
          - draw
          - stalemate
          - unfinished
          description: How it ended. An unfinished fight can be sent back to go on.
        winner:
          type:
          - string
          - 'null'
          description: The side that won.
        stopped_by:
          anyOf:
          - type: string
            enum:
            - rounds
            - until
            - work
            - reroll
          - type: 'null'
          description: 'Why it is unfinished: its `rounds` or `until`, the work allowed, or a die open to a reroll.'
        encounter:
          $ref: '#/components/schemas/OnexEncounter'
          description: The encounter as it stands, with whose turn it is.
      required:
      - log
      - text
      - outcome
      - winner
      - stopped_by
      - encounter
    OnexFlaw:
      type: object
      description: A weakness, from the catalogue or invented. It costs 1 on any test that names it.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        effects:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - cursed
            - rotting
            - vampire_weaknesses
            - sunlight
            - fire
            - stake
            - holy_symbols
          maxItems: 7
          description: The rules that it carries; null for the catalogue's.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      - effects
      - filled_for
    OnexFlawEntry:
      type: object
      description: A flaw that the rulebook names.
      properties:
        name:
          type: string
          description: Its name. Case, spacing and a leading 'the' do not matter.
        aliases:
          type: array
          items:
            type: string
          description: Other names that find it.
        description:
          type: string
          description: How it shows.
        kind:
          type: string
          enum:
          - penalty
          - compulsion
          - rule
          - narrative
          description: 'How it is usually played: -1 on a test, a compulsion test, its own rule, or in the story.'
        effects:
          type: array
          items:
            type: string
            enum:
            - cursed
            - rotting
            - vampire_weaknesses
            - sunlight
            - fire
            - stake
            - holy_symbols
          description: The rules that it carries.
      required:
      - name
      - aliases
      - description
      - kind
      - effects
    OnexFlawInput:
      type: object
      description: A weakness, from the catalogue or invented. It costs 1 on any test that names it.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        effects:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - cursed
            - rotting
            - vampire_weaknesses
            - sunlight
            - fire
            - stake
            - holy_symbols
          maxItems: 7
          description: The rules that it carries; null for the catalogue's.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      additionalProperties: false
    OnexFoeKindInput:
      type: object
      description: 'A kind of foe that may be fielded: one of the bestiary''s, or a sheet of your own.'
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Its sheet.
        side:
          type: string
          minLength: 1
          maxLength: 100
          description: 'Its side; every other is its enemy. Default: party, or foes for a `foe`.'
        tactics:
          anyOf:
          - $ref: '#/components/schemas/OnexTacticsInput'
          - $ref: '#/components/schemas/OnexTactics'
          description: How it behaves in automatic play.
        arrives:
          type: integer
          minimum: 1
          maximum: 1000
          description: The round in which it joins the fight.
          default: 1
        cover:
          type: integer
          minimum: 0
          maximum: 50
          description: Its cover, which it loses by moving.
          default: 0
        position:
          type: integer
          minimum: -50000
          maximum: 50000
          description: Where it is, in metres along a line. Melee reaches 2.
          default: 0
        exposed_to:
          type: array
          items:
            type: string
            enum:
            - sunlight
            - fire
          maxItems: 2
          description: What it stands in. Only those with a vampire's weakness are harmed.
          default: []
        held_by:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who has grabbed it.
        cowering:
          type: boolean
          description: It will lose its next turn, for dread of a holy symbol.
          default: false
        left:
          anyOf:
          - type: string
            enum:
            - fled
            - surrendered
            - captured
          - type: 'null'
          description: How it left the fight, if it has.
        foe:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A foe from dicetrail's own bestiary, in place of `character`.
        count:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 40
          description: Exactly this many; null to have it found.
      required: []
      additionalProperties: false
    OnexFoesCall:
      type: object
      description: Foes to make.
      properties:
        foes:
          type: array
          items:
            $ref: '#/components/schemas/FoeCountInput'
          maxItems: 100
          description: 'Which, and how many of each. Default: one that is drawn.'
          default: []
        tag:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Draw only foes of this kind or place, such as undead, crypt or road.
        rooms:
          type: integer
          minimum: 1
          maximum: 8
          description: How many rooms to fill, each harder than the last.
          default: 1
        avoid_names:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10000
          description: Names in use, which nobody will be given.
          default: []
        genre:
          anyOf:
          - type: string
            enum:
            - fantasy
            - occult_horror
            - vampire
            - survival_horror
          - type: 'null'
          description: 'The part of the bestiary to draw from. Default: the house rules''.'
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    OnexFoesRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexFoesResult'
        type: object
    OnexFoesResult:
      type: object
      description: Foes from the bestiary.
      properties:
        rooms:
          type: array
          items:
            type: array
            items:
              type: string
          description: The names of those in each room.
        text:
          type: string
          description: Their stat blocks, one to a line.
        characters:
          type: array
          items:
            $ref: '#/components/schemas/OnexCharacter'
          description: Their sheets, each with its own name.
      required:
      - rooms
      - text
      - characters
    OnexGainExtraCall:
      type: object
      description: An extra that events have earned.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who gains it.
        extra:
          anyOf:
          - $ref: '#/components/schemas/OnexExtraInput'
          - $ref: '#/components/schemas/OnexExtra'
          - type: string
            description: Just its name.
          description: The extra. With no level, it gets 1D3+2.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - extra
      additionalProperties: false
    OnexGainExtraRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexGainExtraResult'
        type: object
    OnexGainExtraResult:
      type: object
      description: A character with one more extra.
      properties:
        character:
          $ref: '#/components/schemas/OnexCharacter'
          description: The sheet.
        extra:
          $ref: '#/components/schemas/OnexExtra'
          description: The new extra.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - character
      - extra
      - text
    OnexGenerateCall:
      type: object
      description: Characters to make. Whatever is left null is rolled, or chosen to fit.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: A name; from the second character on, numbered.
        archetype:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One of the 26 or of `archetypes`; 'any' for one that fits; null for extras drawn at random.
        genre:
          anyOf:
          - type: string
            enum:
            - fantasy
            - occult_horror
            - vampire
            - survival_horror
          - type: 'null'
          description: 'Default: the archetype''s, or else the house rules''.'
        race:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Such as human, elf, dwarf or vampire.
        sex:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Such as female or male.
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In years.
        occupation:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it does for a living.
        background:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Its story so far.
        looks:
          type:
          - string
          - 'null'
          maxLength: 300
          description: A line of description.
        weapon:
          anyOf:
          - $ref: '#/components/schemas/OnexWeaponInput'
          - $ref: '#/components/schemas/OnexWeapon'
          - type: string
            description: Just its name.
          - type: 'null'
          description: The weapon in hand.
        armour:
          anyOf:
          - $ref: '#/components/schemas/OnexArmourInput'
          - $ref: '#/components/schemas/OnexArmour'
          - type: string
            description: Just its name.
          - type: 'null'
          description: The armour worn.
        uncapped:
          type: boolean
          description: The game master allows levels above 7.
          default: false
        extras:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexExtraInput'
            - $ref: '#/components/schemas/OnexExtra'
            - type: string
              description: Just its name.
          maxItems: 30
          description: Extras to have, beside an archetype's. One with no level gets a rolled one.
        extra_count:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
          description: 'Draw extras until there are this many. Default: 2D3, if none are given.'
        level_bonus:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 4
          description: 'A rolled level is 1D3 plus this. Default: 2.'
        flaws:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexFlawInput'
            - $ref: '#/components/schemas/OnexFlaw'
            - type: string
              description: Just its name.
          maxItems: 9
          description: Its flaws, in place of the usual one.
        spare_weapons:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexWeaponInput'
            - $ref: '#/components/schemas/OnexWeapon'
            - type: string
              description: Just its name.
          maxItems: 5
          description: Other weapons that it carries.
        shield:
          type:
          - boolean
          - 'null'
          description: Whether it has a shield.
        gear:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 30
          description: Belongings with no rules.
        ages:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 100000
          minItems: 2
          maxItems: 2
          description: The least and the greatest age, such as [20, 35].
        names:
          anyOf:
          - $ref: '#/components/schemas/NameListsInput'
          - type: 'null'
          description: Lists to draw names from, in place of dicetrail's.
        wants:
          type:
          - string
          - 'null'
          maxLength: 200
          description: What it is after, in place of a drawn motive; empty for none.
        occupation_as_extra:
          type:
          - boolean
          - 'null'
          description: 'Whether an occupation that is no archetype''s is also its first extra. Default: true.'
        count:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: 'How many. Default: the counts in `mix`, plus 1 unless all are counted.'
        mix:
          type: array
          items:
            $ref: '#/components/schemas/OnexMixEntryInput'
          maxItems: 50
          description: Orders, each weighted or counted. What one leaves out comes from this request.
          default: []
        avoid_names:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10000
          description: Names in use, which nobody will be given.
          default: []
        archetypes:
          type: array
          items:
            $ref: '#/components/schemas/OnexOwnArchetypeInput'
          maxItems: 30
          description: Archetypes of your own. With these, 'any' picks among them.
          default: []
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    OnexGenerateRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexGenerateResult'
        type: object
    OnexGenerateResult:
      type: object
      description: New characters.
      properties:
        characters:
          type: array
          items:
            $ref: '#/components/schemas/OnexCharacter'
          description: Their sheets, each with its own name.
        text:
          type: string
          description: Their stat blocks, one to a line.
      required:
      - characters
      - text
    OnexGenreEntry:
      type: object
      description: What dicetrail adds to a genre. A fight may use any genre's foes.
      properties:
        genre:
          type: string
          enum:
          - fantasy
          - occult_horror
          - vampire
          - survival_horror
          description: The genre.
        foes:
          type: array
          items:
            $ref: '#/components/schemas/FoeEntry'
          description: Its part of the bestiary, roughly from weakest to strongest.
        trades:
          type: array
          items:
            type: string
          description: The trades of its townsfolk.
      required:
      - genre
      - foes
      - trades
    OnexGoodsInput:
      type: object
      description: Something to buy. The name is enough for a shield, for gear and for what is in the catalogue.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        kind:
          anyOf:
          - type: string
            enum:
            - weapon
            - armour
            - gear
          - type: 'null'
          description: 'Default: what the catalogue says, or else gear.'
        bonus:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 50
          description: For an invented weapon or armour.
      required:
      - name
      additionalProperties: false
    OnexHealCall:
      type: object
      description: Healing for a character.
      properties:
        amount:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'The damage to take away. Default: all, unless `wake` or `clear` is given.'
        force:
          type: boolean
          description: Heal even one who is Rotting.
          default: false
        wake:
          type: boolean
          description: Bring it round from unconsciousness or sleep.
          default: false
        clear:
          type: array
          items:
            type: string
            enum:
            - asleep
            - staked
            - frozen
          maxItems: 3
          description: Conditions to end, such as staked or frozen.
          default: []
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who is healed.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    OnexHealRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexHealResult'
        type: object
    OnexHealResult:
      type: object
      description: A character after healing.
      properties:
        character:
          $ref: '#/components/schemas/OnexCharacter'
          description: The sheet.
        healed:
          type: integer
          description: The damage taken away.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - character
      - healed
      - text
    OnexHouseRules:
      type: object
      description: Other readings of the rulebook.
      properties:
        six_fails:
          type: string
          enum:
          - actions
          - all
          - never
          description: 'Where a 6 fails whatever the chance: in actions, in survival tests as well, or nowhere.'
        lucky_survival:
          type: boolean
          description: A 1 passes a survival test even at a chance of 0 or less.
        tough:
          type: string
          enum:
          - threshold
          - flat
          description: 'threshold: Tough also raises the damage at which the chance starts to fall. flat: that is 6.'
        min_damage:
          type: integer
          minimum: 0
          maximum: 1
          description: The least damage that a hit deals.
        genre:
          type: string
          enum:
          - fantasy
          - occult_horror
          - vampire
          - survival_horror
          description: The genre of new characters. A campaign's players may roll up no other.
        player_archetypes:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 26
          description: If any are listed, a campaign's players may roll up only these, whatever their genre.
      required:
      - six_fails
      - lucky_survival
      - tough
      - min_damage
      - genre
      - player_archetypes
    OnexHouseRulesInput:
      type: object
      description: Other readings of the rulebook.
      properties:
        six_fails:
          type: string
          enum:
          - actions
          - all
          - never
          description: 'Where a 6 fails whatever the chance: in actions, in survival tests as well, or nowhere.'
          default: actions
        lucky_survival:
          type: boolean
          description: A 1 passes a survival test even at a chance of 0 or less.
          default: false
        tough:
          type: string
          enum:
          - threshold
          - flat
          description: 'threshold: Tough also raises the damage at which the chance starts to fall. flat: that is 6.'
          default: threshold
        min_damage:
          type: integer
          minimum: 0
          maximum: 1
          description: The least damage that a hit deals.
          default: 0
        genre:
          type: string
          enum:
          - fantasy
          - occult_horror
          - vampire
          - survival_horror
          description: The genre of new characters. A campaign's players may roll up no other.
          default: fantasy
        player_archetypes:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 26
          description: If any are listed, a campaign's players may roll up only these, whatever their genre.
          default: []
      required: []
      additionalProperties: false
    OnexInjury:
      type: object
      description: What came of taking damage.
      properties:
        total:
          type: integer
          description: The total damage, this injury included.
        survival_chance:
          type: integer
          description: The chance of both tests.
        consequence:
          type: string
          enum:
          - endured
          - unconscious
          - dead
          - destroyed
          description: Endured means that the survival test did not fail.
        survival:
          anyOf:
          - $ref: '#/components/schemas/OnexRoll'
          - type: 'null'
          description: The test to stay conscious; null if it could not fail.
        death:
          anyOf:
          - $ref: '#/components/schemas/OnexRoll'
          - type: 'null'
          description: The test to stay alive, made only on passing out.
        minutes:
          type:
          - integer
          - 'null'
          description: How long the unconsciousness lasts.
        changed_by:
          type: string
          description: Sentences that name any house rule or decree that changed it.
      required:
      - total
      - survival_chance
      - consequence
      - survival
      - death
      - minutes
      - changed_by
    OnexMixEntryInput:
      type: object
      description: One order of a mix.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: A name; from the second character on, numbered.
        archetype:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One of the 26 or of `archetypes`; 'any' for one that fits; null for extras drawn at random.
        genre:
          anyOf:
          - type: string
            enum:
            - fantasy
            - occult_horror
            - vampire
            - survival_horror
          - type: 'null'
          description: 'Default: the archetype''s, or else the house rules''.'
        race:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Such as human, elf, dwarf or vampire.
        sex:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Such as female or male.
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In years.
        occupation:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it does for a living.
        background:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Its story so far.
        looks:
          type:
          - string
          - 'null'
          maxLength: 300
          description: A line of description.
        weapon:
          anyOf:
          - $ref: '#/components/schemas/OnexWeaponInput'
          - $ref: '#/components/schemas/OnexWeapon'
          - type: string
            description: Just its name.
          - type: 'null'
          description: The weapon in hand.
        armour:
          anyOf:
          - $ref: '#/components/schemas/OnexArmourInput'
          - $ref: '#/components/schemas/OnexArmour'
          - type: string
            description: Just its name.
          - type: 'null'
          description: The armour worn.
        uncapped:
          type: boolean
          description: The game master allows levels above 7.
          default: false
        extras:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexExtraInput'
            - $ref: '#/components/schemas/OnexExtra'
            - type: string
              description: Just its name.
          maxItems: 30
          description: Extras to have, beside an archetype's. One with no level gets a rolled one.
        extra_count:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
          description: 'Draw extras until there are this many. Default: 2D3, if none are given.'
        level_bonus:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 4
          description: 'A rolled level is 1D3 plus this. Default: 2.'
        flaws:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexFlawInput'
            - $ref: '#/components/schemas/OnexFlaw'
            - type: string
              description: Just its name.
          maxItems: 9
          description: Its flaws, in place of the usual one.
        spare_weapons:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexWeaponInput'
            - $ref: '#/components/schemas/OnexWeapon'
            - type: string
              description: Just its name.
          maxItems: 5
          description: Other weapons that it carries.
        shield:
          type:
          - boolean
          - 'null'
          description: Whether it has a shield.
        gear:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 30
          description: Belongings with no rules.
        ages:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 100000
          minItems: 2
          maxItems: 2
          description: The least and the greatest age, such as [20, 35].
        names:
          anyOf:
          - $ref: '#/components/schemas/NameListsInput'
          - type: 'null'
          description: Lists to draw names from, in place of dicetrail's.
        wants:
          type:
          - string
          - 'null'
          maxLength: 200
          description: What it is after, in place of a drawn motive; empty for none.
        occupation_as_extra:
          type:
          - boolean
          - 'null'
          description: 'Whether an occupation that is no archetype''s is also its first extra. Default: true.'
        weight:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: 'How often it comes up among the orders with no `count`. Default: 1.'
        count:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Exactly how many, in place of a weight.
      required: []
      additionalProperties: false
    OnexOwnArchetypeInput:
      type: object
      description: An archetype of your own.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What `archetype` calls it. It takes the place of a built-in one of that name.
        extras:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexExtraInput'
            - $ref: '#/components/schemas/OnexExtra'
            - type: string
              description: Just its name.
          minItems: 1
          maxItems: 12
          description: Its extras. One with no level gets a rolled one.
        flaws:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexFlawInput'
            - $ref: '#/components/schemas/OnexFlaw'
            - type: string
              description: Just its name.
          maxItems: 9
          description: Its flaws.
          default: []
        race:
          type: string
          minLength: 1
          maxLength: 100
          description: Its usual race.
          default: human
        occupations:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: 'What it might do for a living. Default: its name.'
          default: []
        ages:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 100000
          minItems: 2
          maxItems: 2
          description: The least and the greatest age, such as [20, 35].
        weapon:
          anyOf:
          - $ref: '#/components/schemas/OnexWeaponInput'
          - $ref: '#/components/schemas/OnexWeapon'
          - type: string
            description: Just its name.
          - type: 'null'
          description: 'Its weapon. Default: one that its extras call for.'
        spare_weapons:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexWeaponInput'
            - $ref: '#/components/schemas/OnexWeapon'
            - type: string
              description: Just its name.
          maxItems: 5
          description: Other weapons that it carries.
          default: []
        armour:
          anyOf:
          - $ref: '#/components/schemas/OnexArmourInput'
          - $ref: '#/components/schemas/OnexArmour'
          - type: string
            description: Just its name.
          - type: 'null'
          description: Its armour.
        shield:
          type: boolean
          description: Whether it has a shield.
          default: false
        gear:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 29
          description: Its other belongings.
          default: []
      required:
      - name
      - extras
      additionalProperties: false
    OnexPassTimeCall:
      type: object
      description: A stretch of time for one character.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: For whom it passes.
        minutes:
          type: integer
          minimum: 0
          maximum: 1000000
          description: How many minutes.
          default: 0
        turns:
          type: integer
          minimum: 0
          maximum: 100000
          description: How many turns besides, at ten to a minute.
          default: 0
        exposed_to:
          type: array
          items:
            type: string
            enum:
            - sunlight
            - fire
          maxItems: 2
          description: What it stands in. Only those with a vampire's weakness are harmed.
          default: []
        new_scene:
          type: boolean
          description: Forget earlier exposure first, which renews Endure's grace.
          default: false
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    OnexPassTimeRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexPassTimeResult'
        type: object
    OnexPassTimeResult:
      type: object
      description: A character some time later.
      properties:
        character:
          $ref: '#/components/schemas/OnexCharacter'
          description: The sheet.
        damage:
          type: integer
          description: The damage taken from sun and fire.
        injuries:
          type: array
          items:
            $ref: '#/components/schemas/OnexInjury'
          description: What each point of it did.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - character
      - damage
      - injuries
      - text
    OnexPlayed:
      type: object
      description: An encounter, and what has just happened in it.
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happened in this call, in order.
        text:
          type: string
          description: The log, and how things stand.
        encounter:
          $ref: '#/components/schemas/OnexEncounter'
          description: The encounter as it stands, with whose turn it is.
      required:
      - log
      - text
      - encounter
    OnexPowerResult:
      type: object
      description: What a power did.
      properties:
        effect:
          type: string
          enum:
          - none
          - routed
          - destroyed
          - frozen
          description: What became of the target. A rout leaves no mark on its sheet.
        test:
          $ref: '#/components/schemas/OnexTestResult'
          description: The user's test.
        attacker:
          $ref: '#/components/schemas/OnexCharacter'
          description: The user.
        defender:
          $ref: '#/components/schemas/OnexCharacter'
          description: The target, afterwards.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - effect
      - test
      - attacker
      - defender
      - text
    OnexReassignmentInput:
      type: object
      description: A new side or new tactics for one combatant.
      properties:
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          description: Who changes.
        side:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Its new side.
        tactics:
          anyOf:
          - $ref: '#/components/schemas/OnexTacticsInput'
          - $ref: '#/components/schemas/OnexTactics'
          - type: 'null'
          description: Its new tactics, in place of all the old.
      required:
      - combatant
      additionalProperties: false
    OnexResistCall:
      type: object
      description: A threat to body or nerve.
      properties:
        extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The extra whose level is the chance.
        chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: The game master's chance, usually 3. With `extra`, it shifts the level by its distance from 3.
        modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the chance.
          default: 0
        flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The flaws that get in the way, at -1 each.
          default: []
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who is threatened.
        threat:
          type: string
          enum:
          - fear
          - intimidation
          - pain
          - holy_symbol
          - poison
          - disease
          description: By what.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - threat
      additionalProperties: false
    OnexResistRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexResistance'
        type: object
    OnexResistance:
      type: object
      description: Whether a character held out.
      properties:
        resisted:
          type: boolean
          description: True if it held out, false if it gave in.
        test:
          $ref: '#/components/schemas/OnexTestResult'
          description: The test; its roll is null for someone who is proof against this.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - resisted
      - test
      - text
    OnexRoll:
      type: object
      description: One d6 against a chance.
      properties:
        chance:
          type: integer
          description: The number that the die must not exceed.
        roll:
          type:
          - integer
          - 'null'
          description: The die; null if none was needed.
        success:
          type: boolean
          description: Whether the test passed.
        margin:
          type: integer
          description: The chance less the roll; 0 if the die failed.
        lucky:
          type: boolean
          description: Whether it passed only because a 1 always does.
      required:
      - chance
      - roll
      - success
      - margin
      - lucky
    OnexSimulateCall:
      type: object
      description: An encounter to play out many times.
      properties:
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: Stop as unfinished after this many more rounds.
          default: 100
        until:
          anyOf:
          - $ref: '#/components/schemas/UntilInput'
          - $ref: '#/components/schemas/Until'
          - type: 'null'
          description: 'Stop as unfinished sooner: at a loss, or at someone''s turn.'
        fights:
          type: integer
          minimum: 1
          maximum: 10000
          description: How many fights to run, work allowing.
          default: 1000
        encounter:
          anyOf:
          - $ref: '#/components/schemas/OnexEncounterInput'
          - $ref: '#/components/schemas/OnexEncounter'
          description: The encounter as it stands, with whose turn it is.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required:
      - encounter
      additionalProperties: false
    OnexSimulateReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/Simulation'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    OnexStareCall:
      type: object
      description: A power used on one target.
      properties:
        extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The extra whose level is the chance.
        chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: The game master's chance, usually 3. With `extra`, it shifts the level by its distance from 3.
        modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the chance.
          default: 0
        flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The flaws that get in the way, at -1 each.
          default: []
        attacker:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who uses it.
        defender:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Its target, who makes no test.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - attacker
      - defender
      additionalProperties: false
    OnexStareRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexPowerResult'
        type: object
    OnexStart:
      type: object
      description: The makings of an encounter.
      properties:
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/OnexCombatant'
          minItems: 2
          maxItems: 100
          description: Everyone. By default they act in this order, after those with React.
        house_rules:
          $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
      required:
      - combatants
      - house_rules
      - order
    OnexStartCall:
      type: object
      description: The makings of an encounter.
      properties:
        combatants:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexCombatantInput'
            - $ref: '#/components/schemas/OnexCombatant'
          minItems: 2
          maxItems: 100
          description: Everyone. By default they act in this order, after those with React.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
          default: listed
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - combatants
      additionalProperties: false
    OnexStartRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexPlayed'
        type: object
    OnexStep:
      type: object
      description: One term of a sum.
      properties:
        reason:
          type: string
          description: Where it comes from.
        amount:
          type: integer
          description: What it adds; negative if it takes away.
      required:
      - reason
      - amount
    OnexTactics:
      type: object
      description: How a combatant behaves when nobody chooses for it. It passes over targets that it cannot harm.
      properties:
        target:
          type: string
          enum:
          - focus
          - weakest
          - random
          - named
          description: 'Whom to attack: the first enemy listed, the one nearest to falling, any, or `target_name`.'
        target_name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: An enemy to attack before any other.
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'The weapon to use while it can do harm. Default: the best by mean damage.'
        autofire:
          type: boolean
          description: Fire automatic weapons in bursts.
        feed_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: At this much damage, prefer Bite or Drain; null for never.
        banish:
          type: boolean
          description: Use Banish undead, if it has it, on an undead target.
        destroy_margin:
          type: integer
          minimum: 0
          maximum: 50
          description: The margin at which banishing destroys; a lesser success routs.
        stare:
          type: boolean
          description: Use Stare, if it has it, in place of attacking.
        capture:
          type: boolean
          description: Grab enemies and drag them off in place of attacking.
        finish:
          type: boolean
          description: Go on attacking enemies who are down but alive.
        flee_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: Try to flee at this much damage.
        flee_if_hopeless:
          type: boolean
          description: Try to flee when it can harm no enemy.
        surrender_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: Give up at this much damage.
      required:
      - target
      - target_name
      - weapon
      - autofire
      - feed_at
      - banish
      - destroy_margin
      - stare
      - capture
      - finish
      - flee_at
      - flee_if_hopeless
      - surrender_at
    OnexTacticsInput:
      type: object
      description: How a combatant behaves when nobody chooses for it. It passes over targets that it cannot harm.
      properties:
        target:
          type: string
          enum:
          - focus
          - weakest
          - random
          - named
          description: 'Whom to attack: the first enemy listed, the one nearest to falling, any, or `target_name`.'
          default: focus
        target_name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: An enemy to attack before any other.
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'The weapon to use while it can do harm. Default: the best by mean damage.'
        autofire:
          type: boolean
          description: Fire automatic weapons in bursts.
          default: true
        feed_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: At this much damage, prefer Bite or Drain; null for never.
          default: 6
        banish:
          type: boolean
          description: Use Banish undead, if it has it, on an undead target.
          default: true
        destroy_margin:
          type: integer
          minimum: 0
          maximum: 50
          description: The margin at which banishing destroys; a lesser success routs.
          default: 2
        stare:
          type: boolean
          description: Use Stare, if it has it, in place of attacking.
          default: false
        capture:
          type: boolean
          description: Grab enemies and drag them off in place of attacking.
          default: false
        finish:
          type: boolean
          description: Go on attacking enemies who are down but alive.
          default: false
        flee_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: Try to flee at this much damage.
        flee_if_hopeless:
          type: boolean
          description: Try to flee when it can harm no enemy.
          default: false
        surrender_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: Give up at this much damage.
      required: []
      additionalProperties: false
    OnexTestCall:
      type: object
      description: A test.
      properties:
        extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The extra whose level is the chance.
        chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: The game master's chance, usually 3. With `extra`, it shifts the level by its distance from 3.
        modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the chance.
          default: 0
        flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The flaws that get in the way, at -1 each.
          default: []
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          - type: 'null'
          description: Who tries. A plain chance needs no sheet.
        strength:
          type: boolean
          description: It is a feat of strength, to which Power adds its level.
          default: false
        magic:
          type: boolean
          description: It is magic, whatever the extra, so Cursed applies.
          default: false
        required_margin:
          type: integer
          minimum: 0
          maximum: 50
          description: The least margin that succeeds. A 1 succeeds anyway.
          default: 0
        impossible:
          type: boolean
          description: There is no chance at all, so not even a 1 succeeds.
          default: false
        minutes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How long the task takes; each point of margin saves one.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    OnexTestOdds:
      type: object
      description: The odds of a test.
      properties:
        chance:
          type: integer
          description: The number that the die must not exceed.
        success:
          $ref: '#/components/schemas/Exact'
          description: The probability of success.
        margins:
          type: array
          items:
            $ref: '#/components/schemas/Share'
          description: The probability of succeeding by each margin.
        mean_margin:
          $ref: '#/components/schemas/Exact'
          description: The mean margin, counting a failure as 0.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - chance
      - success
      - margins
      - mean_margin
      - text
    OnexTestOddsCall:
      type: object
      description: A test.
      properties:
        extra:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The extra whose level is the chance.
        chance:
          type:
          - integer
          - 'null'
          minimum: -50
          maximum: 50
          description: The game master's chance, usually 3. With `extra`, it shifts the level by its distance from 3.
        modifier:
          type: integer
          minimum: -50
          maximum: 50
          description: Added to the chance.
          default: 0
        flaws:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: The flaws that get in the way, at -1 each.
          default: []
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          - type: 'null'
          description: Who tries. A plain chance needs no sheet.
        strength:
          type: boolean
          description: It is a feat of strength, to which Power adds its level.
          default: false
        magic:
          type: boolean
          description: It is magic, whatever the extra, so Cursed applies.
          default: false
        required_margin:
          type: integer
          minimum: 0
          maximum: 50
          description: The least margin that succeeds. A 1 succeeds anyway.
          default: 0
        impossible:
          type: boolean
          description: There is no chance at all, so not even a 1 succeeds.
          default: false
        minutes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How long the task takes; each point of margin saves one.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/OnexHouseRulesInput'
          - $ref: '#/components/schemas/OnexHouseRules'
          description: The house rules in play.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required: []
      additionalProperties: false
    OnexTestOddsReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/OnexTestOdds'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    OnexTestRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexTestResult'
        type: object
    OnexTestResult:
      type: object
      description: How a test went.
      properties:
        chance:
          type: integer
          description: The number that the die must not exceed.
        roll:
          type:
          - integer
          - 'null'
          description: The die; null if none was needed.
        success:
          type: boolean
          description: Whether the test passed.
        margin:
          type: integer
          description: The chance less the roll; 0 if the die failed.
        lucky:
          type: boolean
          description: Whether it passed only because a 1 always does.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/OnexStep'
          description: The terms of the chance, whose sum is raised to 0 if below it.
        cursed:
          type: boolean
          description: A Cursed character rolled a 6 while working magic.
        minutes:
          type:
          - integer
          - 'null'
          description: How long a timed task took.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - chance
      - roll
      - success
      - margin
      - lucky
      - steps
      - cursed
      - minutes
      - text
    OnexTownsfolkCall:
      type: object
      description: Ordinary people to make.
      properties:
        count:
          type: integer
          minimum: 1
          maximum: 1000
          description: How many, children included.
          default: 1
        trades:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Trades that must be there, such as baker. The first households are theirs.
          default: []
        avoid_names:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10000
          description: Names in use, which nobody will be given.
          default: []
        genre:
          type: string
          enum:
          - fantasy
          - occult_horror
          - vampire
          - survival_horror
          description: Decides their trades, names and secrets.
          default: fantasy
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    OnexTownsfolkRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexTownsfolkResult'
        type: object
    OnexTownsfolkResult:
      type: object
      description: Ordinary people, household by household.
      properties:
        characters:
          type: array
          items:
            $ref: '#/components/schemas/OnexCharacter'
          description: Their sheets, each with a `persona`.
        text:
          type: string
          description: Their stat blocks, one to a line.
      required:
      - characters
      - text
    OnexTradeCall:
      type: object
      description: A purchase or a sale.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/OnexCharacterInput'
          - $ref: '#/components/schemas/OnexCharacter'
          - type: string
            description: Just its name.
          description: Who buys or sells.
        buy:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OnexGoodsInput'
            - type: string
              description: Just its name.
          maxItems: 20
          description: What to buy.
          default: []
        sell:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: What to sell.
          default: []
        price:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: What is paid for all of it.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - price
      additionalProperties: false
    OnexTradeRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/OnexTradeResult'
        type: object
    OnexTradeResult:
      type: object
      description: A character after a purchase or a sale.
      properties:
        character:
          $ref: '#/components/schemas/OnexCharacter'
          description: The sheet.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - character
      - text
    OnexWeapon:
      type: object
      description: A weapon. What is left null comes from the catalogue; an invented one needs only a bonus.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        bonus:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 50
          description: Added to the damage of a hit.
        kind:
          anyOf:
          - type: string
            enum:
            - melee
            - thrown
            - ranged
          - type: 'null'
          description: How it reaches its target.
        fire:
          anyOf:
          - type: string
            enum:
            - single
            - automatic
            - shotgun
          - type: 'null'
          description: Automatic weapons and shotguns roll 3d6 for a bonus.
        counts_as:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: Other names under which extras cover it.
        range:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In metres. 1X lists none; thrown, it is 3 × the chance.
        ammunition:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: Shots or throws left; null if nobody is counting.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      - bonus
      - kind
      - fire
      - counts_as
      - range
      - ammunition
      - filled_for
    OnexWeaponEntry:
      type: object
      description: A weapon that needs only its name.
      properties:
        name:
          type: string
          description: Its name. Case, spacing and a leading 'the' do not matter.
        aliases:
          type: array
          items:
            type: string
          description: Other names that find it.
        bonus:
          type: integer
          description: Added to damage.
        kind:
          type: string
          enum:
          - melee
          - thrown
          - ranged
          description: How it reaches its target.
        fire:
          type: string
          enum:
          - single
          - automatic
          - shotgun
          description: How it shoots.
        counts_as:
          type: array
          items:
            type: string
          description: Other names under which extras cover it.
        printed:
          type: boolean
          description: Whether the bonus is the rulebook's, not dicetrail's.
      required:
      - name
      - aliases
      - bonus
      - kind
      - fire
      - counts_as
      - printed
    OnexWeaponInput:
      type: object
      description: A weapon. What is left null comes from the catalogue; an invented one needs only a bonus.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        bonus:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 50
          description: Added to the damage of a hit.
        kind:
          anyOf:
          - type: string
            enum:
            - melee
            - thrown
            - ranged
          - type: 'null'
          description: How it reaches its target.
        fire:
          anyOf:
          - type: string
            enum:
            - single
            - automatic
            - shotgun
          - type: 'null'
          description: Automatic weapons and shotguns roll 3d6 for a bonus.
        counts_as:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: Other names under which extras cover it.
        range:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In metres. 1X lists none; thrown, it is 3 × the chance.
        ammunition:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: Shots or throws left; null if nobody is counting.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      additionalProperties: false
    OperationInfo:
      type: object
      description: One operation or query.
      properties:
        name:
          type: string
          description: Its name in a batch and in records.
        path:
          type: string
          description: Where to POST it.
        recorded:
          type: boolean
          description: Whether it leaves a record. A query does not.
        description:
          type: string
          description: What it does.
        example:
          description: A request that works.
      required:
      - name
      - path
      - recorded
      - description
      - example
    OwnersWord:
      type: object
      description: Something on a trail that is not plain play.
      properties:
        index:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The record's place on the trail.
        kind:
          type: string
          enum:
          - entered
          - edited
          - removed
          - screened
          - returned
          - unseen
          - house_rules
          - encounter
          - shuffled
          - undo
          - edit
          - failed
          - chosen_dice
          - secret
          - routine
          - acted_for
          - call
          - approved
          - withdrawn
          - lapsed
          - second_token
          - unexplained
          description: What was done.
        subject:
          type: string
          description: The character, the player, the deed or the index undone; or empty.
        text:
          type: string
          description: The same in words.
        changes:
          type: array
          items:
            type: string
          description: What was set, and what changed, as far as is shown.
        actor:
          type:
          - string
          - 'null'
          description: The player who did it; null for the trail's owner.
        secret:
          type: boolean
          description: Whether it was done in secret or behind the screen.
      required:
      - index
      - kind
      - subject
      - text
      - changes
      - actor
      - secret
    Persona:
      type: object
      description: Notes for whoever plays a character.
      properties:
        manner:
          type:
          - string
          - 'null'
          maxLength: 200
          description: How it comes across.
        wants:
          type:
          - string
          - 'null'
          maxLength: 200
          description: What it is after.
        secret:
          type:
          - string
          - 'null'
          maxLength: 200
          description: What it hides.
        household:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The name of the head of its household.
        ties:
          type: array
          items:
            $ref: '#/components/schemas/Tie'
          maxItems: 20
          description: Its family, employer, debts and grudges.
      required:
      - manner
      - wants
      - secret
      - household
      - ties
    PersonaInput:
      type: object
      description: Notes for whoever plays a character.
      properties:
        manner:
          type:
          - string
          - 'null'
          maxLength: 200
          description: How it comes across.
        wants:
          type:
          - string
          - 'null'
          maxLength: 200
          description: What it is after.
        secret:
          type:
          - string
          - 'null'
          maxLength: 200
          description: What it hides.
        household:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The name of the head of its household.
        ties:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/TieInput'
            - $ref: '#/components/schemas/Tie'
          maxItems: 20
          description: Its family, employer, debts and grudges.
          default: []
      required: []
      additionalProperties: false
    Problem:
      type: object
      description: Why a request was refused.
      properties:
        type:
          type: string
          description: A URI for this kind of problem.
        title:
          type: string
          description: The kind of problem, in words.
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: A stable name for this kind of problem.
        detail:
          type: string
          description: What is wrong, in words for a person.
        errors:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Fault'
            - $ref: '#/components/schemas/Question'
          description: Each thing that is wrong, with a pointer to its field.
        advice:
          type: string
          description: Which fields or calls would help, of those that you may send.
        record:
          $ref: '#/components/schemas/Record'
          description: If dice had been drawn, the record of the failure.
        retry_after:
          type: integer
          description: Seconds to wait before trying again.
        commitment:
          type: string
          description: If the one sent cannot be used, your current commitment.
        index:
          type: integer
          description: With it, the record that spent or burned the one sent.
      required:
      - type
      - title
      - status
      - code
      - detail
      - errors
    Proof:
      type: object
      description: The signed statement about a record. It shows nothing of the body, so anyone may see it.
      properties:
        format:
          type: integer
          description: The version of the record format.
        time:
          type: string
          description: When the server made the record, by its own clock, in RFC 3339.
        source:
          type: string
          enum:
          - joint
          - committed
          - fresh
          - caller
          - entered
          - none
          description: 'Who chose the dice. joint: a seed fixed beforehand and the roller''s own, and nothing else. committed:
            a seed fixed beforehand. fresh: the server, off any trail. caller, entered: the caller, by seed or by faces. none:
            a trail''s bookkeeping.'
        body_hash:
          type: string
          description: The hash of the record without `proof` and `previous`.
        key_id:
          type: string
          description: The key that signed.
        trail:
          type: string
          description: The trail's id.
        index:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The record's place on the trail, from 0.
        actor:
          type: string
          description: Who rolled, as the trail's owner names them.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: Who may see the body.
        previous_hash:
          type: string
          description: The `hash` of the proof before this one.
        next_commitment:
          type: string
          description: The hash of the next server seed, unless closed.
        token:
          type: string
          description: The id of the token that made the record.
        role:
          type: string
          enum:
          - owner
          - player
          description: That token's role.
        commitment:
          type: string
          description: The roller's commitment that a joint roll opens.
        roller_commitment:
          type: string
          description: The `commitment` to send with this roller's next joint roll.
        game:
          type: string
          description: On a campaign, its game.
        view_hash:
          type: string
          description: The hash of the record's view, if it has one.
        screened:
          type: boolean
          description: True if only the owner gets more than the view.
        hash:
          type: string
          description: The hash of the members above. On a trail, the head to pass as `after`.
        signature:
          type: string
          description: The Ed25519 signature of `hash`.
      required:
      - format
      - time
      - source
      - body_hash
      - key_id
      - hash
      - signature
    PublicKey:
      type: object
      description: A key under which records verify.
      properties:
        id:
          type: string
          description: The `key_id` in the proofs that it signed.
        public_key:
          type: string
          description: The Ed25519 public key, in hex.
        retired:
          type: boolean
          description: Whether it has stopped signing new records.
      required:
      - id
      - public_key
      - retired
    Question:
      type: object
      description: A question that a macro asks, and that the request has not answered.
      properties:
        code:
          type: string
          description: A stable name for this kind of mistake.
        detail:
          type: string
          description: What is wrong and what to change.
        pointer:
          type: string
          description: A JSON pointer to the field; empty for the request as a whole.
        position:
          type:
          - integer
          - 'null'
          description: Where in the field's text, in code points from 0.
        question:
          type: string
          description: What to ask the player, and the key of its answer in `answers`.
        choices:
          type: array
          items:
            type: string
          description: The answers to choose from; empty if any will do.
        default:
          type:
          - string
          - 'null'
          description: What is used without an answer. If null, one is needed.
      required:
      - code
      - detail
      - pointer
      - position
      - question
      - choices
      - default
    Rate:
      type: object
      description: How often something happened, with a 95% Wilson interval.
      properties:
        count:
          type: integer
          description: In how many fights.
        rate:
          type: number
          description: As a share of all fights, 0 to 1.
        low:
          type: number
          description: The interval's lower end.
        high:
          type: number
          description: The interval's upper end.
      required:
      - count
      - rate
      - low
      - high
    Record:
      type: object
      description: 'A signed result. Someone who may not see it gets only its `proof`, and the roller its `id` too.


        Of a campaign''s screened record, all but the owner get the members of its `view`, with the `proof`.'
      properties:
        id:
          type: string
          description: Unguessable. Whoever has it may read what a spectator sees of this record.
        operation:
          type: string
          description: The operation, such as dice.roll.
        call:
          description: For a joint roll or a campaign's game, the call as it was made.
        result:
          description: The result, unless the call failed.
        error:
          $ref: '#/components/schemas/Failure'
          description: The failure, if the dice led to one.
        seed:
          type: string
          description: The seed of the dice. With `request`, it gives `result`.
        label:
          type: string
          description: What the roll was for.
        faces:
          type: array
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          description: The faces that the caller entered.
        server_seed:
          type: string
          description: On a trail, what the previous record committed to.
        roller_seed:
          type: string
          description: For a joint roll, what the roller's commitment hid.
        client_seed:
          type: string
          description: The caller's share of the seed.
        after:
          type: string
          description: The head of the trail that the caller had seen.
        writes:
          type: object
          additionalProperties: {}
          description: The campaign's values that changed, by key.
        acted_for:
          type: array
          items:
            type: string
          description: The players for whom the owner acted.
        version:
          type: string
          description: The release of dicetrail that made the record.
        revisions:
          type: object
          additionalProperties:
            type: integer
          description: The revision of each system's rules that was used.
        request:
          description: The request, with its defaults filled in.
        draws:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
              maximum: 9007199254740991
            minItems: 2
            maxItems: 2
          description: Every die in order, as [sides, face].
        unused_faces:
          type: array
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          description: Entered faces left over.
        reads:
          type: object
          additionalProperties: {}
          description: The campaign's values that the call read, by key.
        salt:
          type: string
          description: Random, so that no guess at a screened body can be confirmed.
        view:
          $ref: '#/components/schemas/View'
          description: In a campaign, what players are shown of this record.
        read_hashes:
          type: object
          additionalProperties:
            type: string
          description: In a view, a hash of each open value that the call read.
        proof:
          $ref: '#/components/schemas/Proof'
          description: The signed statement about this record.
        previous:
          $ref: '#/components/schemas/Proof'
          description: 'On a trail, the proof before: it holds the commitment.'
      required:
      - proof
    RecordPage:
      type: object
      description: Some of a trail's records, in order. A filtered page may be short, or empty, before the end.
      properties:
        records:
          type: array
          items:
            $ref: '#/components/schemas/Record'
          description: The records.
        next_cursor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: Pass it as `cursor` for more; null at the end.
      required:
      - records
      - next_cursor
    Report:
      type: object
      description: What a record, or a run of records, proves.
      properties:
        valid:
          type: boolean
          description: True only if every layer passed. Read `verdict` for what that shows.
        status:
          type: string
          enum:
          - passed
          - failed
          - unchecked
          description: failed if any layer failed; else unchecked if any is.
        summary:
          type: string
          description: The outcome in brief, followed by `play` unless it failed.
        play:
          type:
          - string
          - 'null'
          description: For a run of a trail, how often the game master stepped in.
        verdict:
          type: string
          description: What is proved, in plain words.
        not_proved:
          type: array
          items:
            type: string
          description: What the input leaves open.
        checks:
          type: array
          items:
            $ref: '#/components/schemas/Check'
          description: Each layer.
        records:
          type: integer
          description: How many records were read.
        sources:
          type: object
          additionalProperties:
            type: integer
          description: How many of the visible rolls have each source.
        key_ids:
          type: array
          items:
            type: string
          description: The keys that the proofs name.
        trail:
          anyOf:
          - $ref: '#/components/schemas/Span'
          - type: 'null'
          description: The stretch of trail, if the records are on one.
        resumes:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 2147483647
          description: Where the server burned a seed, as records may have been lost.
        unrevealed:
          type: array
          items:
            $ref: '#/components/schemas/Secrets'
          description: Hidden records, by actor.
        screened:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 2147483647
          description: Records behind the screen that have not been revealed.
        owners_word:
          type: array
          items:
            $ref: '#/components/schemas/OwnersWord'
          description: Everything on a trail that is not plain play.
        habits:
          type: array
          items:
            $ref: '#/components/schemas/Habit'
          description: What each actor did again and again.
        fairness:
          $ref: '#/components/schemas/Fairness'
          description: How the server's dice fell. It has no bearing on `valid`.
        fairness_by_actor:
          type: array
          items:
            $ref: '#/components/schemas/ActorFairness'
          description: The same for each actor of a trail.
        failed_records:
          type: integer
          description: How many records failed.
        failures:
          type: array
          items:
            $ref: '#/components/schemas/Check'
          description: Why each of the first 50 of them failed.
        shown:
          type: array
          items:
            $ref: '#/components/schemas/Shown'
          description: A lone record; or the first 50 that rolled no dice or are worded otherwise today.
      required:
      - valid
      - status
      - summary
      - play
      - verdict
      - not_proved
      - checks
      - records
      - sources
      - key_ids
      - trail
      - resumes
      - unrevealed
      - screened
      - owners_word
      - habits
      - fairness
      - fairness_by_actor
      - failed_records
      - failures
      - shown
    Risk:
      type: object
      description: How one combatant ended the fights.
      properties:
        name:
          type: string
          description: The combatant's name.
        side:
          type: string
          description: Its side.
        fled:
          $ref: '#/components/schemas/Rate'
          description: How often it fled or gave up.
        down:
          $ref: '#/components/schemas/Rate'
          description: How often it was out of the fight but not dead.
        dead:
          $ref: '#/components/schemas/Rate'
          description: How often it was dead or destroyed.
      required:
      - name
      - side
      - fled
      - down
      - dead
    Score:
      type: object
      description: A number or skill on a sheet.
      properties:
        label:
          type: string
          description: What it is called.
        value:
          type:
          - string
          - 'null'
          description: Its value, if it has one.
        shortcut:
          anyOf:
          - $ref: '#/components/schemas/Shortcut'
          - type: 'null'
          description: What a tap on it does.
      required:
      - label
      - value
      - shortcut
    Secrets:
      type: object
      description: One actor's records that were made in secret and have not been revealed.
      properties:
        actor:
          type:
          - string
          - 'null'
          description: The actor; null for the trail's owner.
        indexes:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 2147483647
          description: Their places on the trail.
      required:
      - actor
      - indexes
    Share:
      type: object
      description: One value that a roll can come to.
      properties:
        value:
          type: integer
          description: A margin, a number of successes, or an amount of damage.
        probability:
          $ref: '#/components/schemas/Exact'
          description: The probability of exactly that.
      required:
      - value
      - probability
    SheetLine:
      type: object
      description: A line of a sheet.
      properties:
        label:
          type: string
          description: Its heading.
        text:
          type: string
          description: What follows that.
      required:
      - label
      - text
    SheetsMoves:
      type: object
      description: What can be done with some sheets.
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/OfferedMove'
          description: In the order in which to show them.
        characters:
          type: array
          items:
            $ref: '#/components/schemas/DrawnSheet'
          description: The `characters`, and then the encounter's.
      required:
      - moves
      - characters
    Shortcut:
      type: object
      description: The move that a tap on part of a sheet makes, if that move is on offer.
      properties:
        move:
          type: string
          description: The move's name.
        values:
          type: object
          additionalProperties: {}
          description: Values for some of its fields, by their names.
        at_once:
          type: boolean
          description: Whether it is made without showing its form.
      required:
      - move
      - values
      - at_once
    Shown:
      type: object
      description: What one record asked for and drew.
      properties:
        position:
          type: integer
          description: The record's place in the input, from 1.
        index:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: The record's place on its trail.
        operation:
          type: string
          description: Its operation.
        request:
          type: string
          description: The start of its request or, in a campaign, its call, as JSON.
        drawn:
          type: integer
          description: How many dice it drew.
        draws:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
              maximum: 9007199254740991
            minItems: 2
            maxItems: 2
          description: The first of them, as [sides, face].
        reworded:
          type:
          - string
          - 'null'
          description: Today's text for its result, if it is worded otherwise.
      required:
      - position
      - index
      - operation
      - request
      - drawn
      - draws
      - reworded
    SideOdds:
      type: object
      description: How one side fared.
      properties:
        side:
          type: string
          description: The side's name.
        wins:
          $ref: '#/components/schemas/Rate'
          description: How often it won.
        deaths:
          $ref: '#/components/schemas/Rate'
          description: How often at least one of it was dead when the fight ended.
      required:
      - side
      - wins
      - deaths
    Simulation:
      type: object
      description: What many fights from one start came to.
      properties:
        fights:
          type: integer
          description: 'How many were run: fewer than asked if the work budget ran short.'
        sides:
          type: array
          items:
            $ref: '#/components/schemas/SideOdds'
          description: Each side's wins.
        draws:
          $ref: '#/components/schemas/Rate'
          description: Fights that left no side standing.
        stalemates:
          $ref: '#/components/schemas/Rate'
          description: Fights in which no side could bring down another.
        unfinished:
          $ref: '#/components/schemas/Rate'
          description: Fights that were stopped by `rounds` or `until`.
        rounds:
          $ref: '#/components/schemas/Length'
          description: How long the fights took.
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/Risk'
          description: Each combatant's risk.
        text:
          type: string
          description: The summary, for chat.
      required:
      - fights
      - sides
      - draws
      - stalemates
      - unfinished
      - rounds
      - combatants
      - text
    Span:
      type: object
      description: The stretch of a trail that the input covers.
      properties:
        id:
          type: string
          description: The trail's id.
        first:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The first record's index.
        last:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The last record's index.
        head:
          type: string
          description: The last proof's hash.
        closed:
          type: boolean
          description: Whether the last record ends the trail.
      required:
      - id
      - first
      - last
      - head
      - closed
    StragimenActCall:
      type: object
      description: One action in an encounter. Attack, test and help take a pool's fields; cast and use take a spell's.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
          default: false
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
          default: false
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
          default: false
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
          default: 0
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'The stat to attack with. Default: the better of strength and agility.'
        unarmed:
          type: boolean
          description: Use no weapon. `tool` may still name any other Tool.
          default: false
        untrained:
          type: boolean
          description: Do not use a combat Background unless `background` names one.
          default: false
        no_defence:
          type: boolean
          description: Skip the save that the `defence` house rule would allow.
          default: false
        action:
          type: string
          enum:
          - attack
          - cast
          - use
          - test
          - help
          - stabilise
          - flee
          - surrender
          - pass
          - auto
          - release
          - damage
          - heal
          - join
          - start
          description: What to do. auto follows tactics. release, damage, heal, join and start take nobody's turn.
        combatant:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Who acts. Default: whose turn it is. Anyone else acts out of turn.'
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who is on the receiving end. An attack defaults to tactics.
        targets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Everyone inside a spell's area. One for undead only defaults to them all.
          default: []
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'For cast: a spell on the sheet.'
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'For use: an item in the pack.'
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How far the spell must reach, in feet. If given, it is checked.
        willing:
          type: boolean
          description: The spell's targets do not resist, and so roll no save.
          default: false
        object:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A thing without a sheet that the spell is aimed at.
        amount:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'For damage or heal: how much. Healing defaults to all.'
        kind:
          type: string
          enum:
          - skill
          - save
          - research
          description: A save is one die; the others roll a pool.
          default: skill
        required_successes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
          description: Successes that the game master demands; the result says if they were met.
        force:
          type: boolean
          description: 'For help: allow it without a fitting Background or Tool.'
          default: false
        joining:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCombatantInput'
            - $ref: '#/components/schemas/StragimenCombatant'
          maxItems: 100
          description: 'For join: who is added to the end of the order.'
          default: []
        ask_lucky:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Those whose Lucky is never spent by tactics. A fight stops when they could use it.
          default: []
        encounter:
          anyOf:
          - $ref: '#/components/schemas/StragimenEncounterInput'
          - $ref: '#/components/schemas/StragimenEncounter'
          description: The encounter as it stands, with whose turn it is.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - action
      - encounter
      additionalProperties: false
    StragimenActOutcome:
      type: object
      description: An encounter after an action whose dice Lucky rerolled or accepted. Any call takes its encounter.
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happened in this call, in order.
        text:
          type: string
          description: The log, and how things stand.
        encounter:
          $ref: '#/components/schemas/StragimenScene'
          description: The encounter as it stands.
        attack:
          anyOf:
          - $ref: '#/components/schemas/StragimenAttackReport'
          - type: 'null'
          description: The details, if the action was an attack.
        test:
          anyOf:
          - $ref: '#/components/schemas/StragimenTestReport'
          - type: 'null'
          description: The details, if the action was test.
      required:
      - log
      - text
      - encounter
      - attack
      - test
    StragimenActRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenActResult'
        type: object
    StragimenActResult:
      type: object
      description: An encounter after one action.
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happened in this call, in order.
        text:
          type: string
          description: The log, and how things stand.
        encounter:
          $ref: '#/components/schemas/StragimenEncounter'
          description: The encounter as it stands, with whose turn it is.
        attack:
          anyOf:
          - $ref: '#/components/schemas/StragimenAttackReport'
          - type: 'null'
          description: The details, if the action was an attack.
        test:
          anyOf:
          - $ref: '#/components/schemas/StragimenTestReport'
          - type: 'null'
          description: The details, if the action was test.
      required:
      - log
      - text
      - encounter
      - attack
      - test
    StragimenAdvanceCall:
      type: object
      description: The pick of the lowest level that has none yet.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who advances.
        advancement:
          type: string
          enum:
          - skilled
          - traveler
          - combat_reflexes
          - lucky
          - strategist
          - tenacious
          - brilliant
          - spell
          - stat_raise
          description: Which Advancement, or stat_raise.
        background:
          anyOf:
          - $ref: '#/components/schemas/StragimenBackgroundInput'
          - $ref: '#/components/schemas/StragimenBackground'
          - type: string
            description: Just its name.
          - type: 'null'
          description: For skilled, a new Background; for brilliant, one held.
        spell:
          anyOf:
          - $ref: '#/components/schemas/StragimenSpellInput'
          - $ref: '#/components/schemas/StragimenSpell'
          - type: string
            description: Just its name.
          - type: 'null'
          description: 'For spell: the catalogue''s by name, or your own.'
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'For stat_raise: which stat.'
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - advancement
      additionalProperties: false
    StragimenAdvanceRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenAdvanceResult'
        type: object
    StragimenAdvanceResult:
      type: object
      description: A sheet with its new Advancement.
      properties:
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: What changed.
        warnings:
          type: array
          items:
            type: string
          description: What is legal but may be a mistake.
      required:
      - character
      - text
      - warnings
    StragimenAdvancement:
      type: object
      description: One Advancement taken, or a stat raised in place of one.
      properties:
        name:
          type: string
          enum:
          - skilled
          - traveler
          - combat_reflexes
          - lucky
          - strategist
          - tenacious
          - brilliant
          - spell
          - stat_raise
          description: Which one.
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The Background that Skilled gave or Brilliant goes with.
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The spell learned.
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: The stat raised.
        granted:
          type: boolean
          description: Given by the game master, and so not the pick of any level.
        source:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The item or mutation that a granted one comes from.
      required:
      - name
      - background
      - spell
      - stat
      - granted
      - source
    StragimenAdvancementEntry:
      type: object
      description: An Advancement.
      properties:
        name:
          type: string
          enum:
          - skilled
          - traveler
          - combat_reflexes
          - lucky
          - strategist
          - tenacious
          - brilliant
          - spell
          - stat_raise
          description: What `advance` and `grant` call it.
        description:
          type: string
          description: What it does.
      required:
      - name
      - description
    StragimenAdvancementInput:
      type: object
      description: One Advancement taken, or a stat raised in place of one.
      properties:
        name:
          type: string
          enum:
          - skilled
          - traveler
          - combat_reflexes
          - lucky
          - strategist
          - tenacious
          - brilliant
          - spell
          - stat_raise
          description: Which one.
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The Background that Skilled gave or Brilliant goes with.
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The spell learned.
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: The stat raised.
        granted:
          type: boolean
          description: Given by the game master, and so not the pick of any level.
          default: false
        source:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The item or mutation that a granted one comes from.
      required:
      - name
      additionalProperties: false
    StragimenArrangeCall:
      type: object
      description: Changes to an encounter, made together.
      properties:
        turn_order:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Who goes first from now on, in order. The rest follow as before.
          default: []
        removing:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Who is taken out of the encounter.
          default: []
        encounter:
          anyOf:
          - $ref: '#/components/schemas/StragimenEncounterInput'
          - $ref: '#/components/schemas/StragimenEncounter'
          description: The encounter as it stands, with whose turn it is.
        joining:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCombatantInput'
            - $ref: '#/components/schemas/StragimenCombatant'
          maxItems: 100
          description: Who is added, at the end.
          default: []
        changes:
          type: array
          items:
            $ref: '#/components/schemas/StragimenReassignmentInput'
          maxItems: 100
          description: New sides and tactics.
          default: []
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - encounter
      additionalProperties: false
    StragimenArrangeRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenArrangeResult'
        type: object
    StragimenArrangeResult:
      type: object
      description: An encounter after it was rearranged.
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happened in this call, in order.
        text:
          type: string
          description: The log, and how things stand.
        encounter:
          $ref: '#/components/schemas/StragimenEncounter'
          description: The encounter as it stands, with whose turn it is.
        removed:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCharacter'
          description: The sheets of those who were taken out.
      required:
      - log
      - text
      - encounter
      - removed
    StragimenAttack:
      type: object
      description: One attack.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'The stat to attack with. Default: the better of strength and agility.'
        unarmed:
          type: boolean
          description: Use no weapon. `tool` may still name any other Tool.
        untrained:
          type: boolean
          description: Do not use a combat Background unless `background` names one.
        no_defence:
          type: boolean
          description: Skip the save that the `defence` house rule would allow.
        attacker:
          $ref: '#/components/schemas/StragimenCharacter'
          description: Who attacks.
        defender:
          $ref: '#/components/schemas/StragimenCharacter'
          description: Who is attacked.
        house_rules:
          $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
      required:
      - background
      - tool
      - tool_on_site
      - magic_point
      - ally
      - circumstance
      - modifier
      - stat
      - unarmed
      - untrained
      - no_defence
      - attacker
      - defender
      - house_rules
    StragimenAttackCall:
      type: object
      description: One attack.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
          default: false
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
          default: false
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
          default: false
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
          default: 0
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'The stat to attack with. Default: the better of strength and agility.'
        unarmed:
          type: boolean
          description: Use no weapon. `tool` may still name any other Tool.
          default: false
        untrained:
          type: boolean
          description: Do not use a combat Background unless `background` names one.
          default: false
        no_defence:
          type: boolean
          description: Skip the save that the `defence` house rule would allow.
          default: false
        attacker:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who attacks.
        defender:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who is attacked.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - attacker
      - defender
      additionalProperties: false
    StragimenAttackInput:
      type: object
      description: One attack.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
          default: false
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
          default: false
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
          default: false
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
          default: 0
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'The stat to attack with. Default: the better of strength and agility.'
        unarmed:
          type: boolean
          description: Use no weapon. `tool` may still name any other Tool.
          default: false
        untrained:
          type: boolean
          description: Do not use a combat Background unless `background` names one.
          default: false
        no_defence:
          type: boolean
          description: Skip the save that the `defence` house rule would allow.
          default: false
        attacker:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who attacks.
        defender:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who is attacked.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
      required:
      - attacker
      - defender
      additionalProperties: false
    StragimenAttackOdds:
      type: object
      description: How an attack is likely to go.
      properties:
        dice:
          type: integer
          description: How many dice are rolled.
        target:
          type: integer
          description: The highest face that succeeds.
        hit:
          $ref: '#/components/schemas/Exact'
          description: The chance of at least one success.
        hurt:
          $ref: '#/components/schemas/Exact'
          description: The chance of any damage.
        damage:
          type: array
          items:
            $ref: '#/components/schemas/Share'
          description: Each possible amount, after any defence and Tenacious.
        mean_damage:
          $ref: '#/components/schemas/Exact'
          description: Damage on average, misses included.
        knockout:
          $ref: '#/components/schemas/Exact'
          description: The chance that the defender drops to 0 HP and lives.
        death:
          $ref: '#/components/schemas/Exact'
          description: The chance that this attack kills.
        can_hurt:
          type: boolean
          description: False if no roll can do damage.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - dice
      - target
      - hit
      - hurt
      - damage
      - mean_damage
      - knockout
      - death
      - can_hurt
      - text
    StragimenAttackOddsCall:
      type: object
      description: One attack.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
          default: false
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
          default: false
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
          default: false
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
          default: 0
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'The stat to attack with. Default: the better of strength and agility.'
        unarmed:
          type: boolean
          description: Use no weapon. `tool` may still name any other Tool.
          default: false
        untrained:
          type: boolean
          description: Do not use a combat Background unless `background` names one.
          default: false
        no_defence:
          type: boolean
          description: Skip the save that the `defence` house rule would allow.
          default: false
        attacker:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who attacks.
        defender:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who is attacked.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required:
      - attacker
      - defender
      additionalProperties: false
    StragimenAttackOddsReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/StragimenAttackOdds'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    StragimenAttackOutcome:
      type: object
      description: How an attack went.
      properties:
        stat:
          type: string
          enum:
          - strength
          - agility
          - mental_acuity
          - magic
          description: The stat attacked with.
        target:
          type: integer
          description: The highest face that succeeds.
        bonus_dice:
          type: array
          items:
            type: string
          description: Where each die after the first came from.
        dice:
          type: array
          items:
            type: integer
          description: The pool's faces.
        successes:
          type: integer
          description: How many of them succeeded.
        hit:
          type: boolean
          description: Whether any did.
        damage:
          type: integer
          description: Damage dealt, after Strategist, any defence and Tenacious.
        attacker:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The attacker afterwards.
        defender:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The defender afterwards.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - stat
      - target
      - bonus_dice
      - dice
      - successes
      - hit
      - damage
      - attacker
      - defender
      - text
    StragimenAttackRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenAttackResult'
        type: object
    StragimenAttackReport:
      type: object
      description: The numbers of an attack.
      properties:
        stat:
          type: string
          enum:
          - strength
          - agility
          - mental_acuity
          - magic
          description: The stat attacked with.
        target:
          type: integer
          description: The highest face that succeeds.
        bonus_dice:
          type: array
          items:
            type: string
          description: Where each die after the first came from.
        dice:
          type: array
          items:
            type: integer
          description: The pool's faces.
        successes:
          type: integer
          description: How many of them succeeded.
        hit:
          type: boolean
          description: Whether any did.
        damage:
          type: integer
          description: Damage dealt, after Strategist, any defence and Tenacious.
      required:
      - stat
      - target
      - bonus_dice
      - dice
      - successes
      - hit
      - damage
    StragimenAttackResult:
      type: object
      description: How an attack went, and whether Lucky may change that.
      properties:
        stat:
          type: string
          enum:
          - strength
          - agility
          - mental_acuity
          - magic
          description: The stat attacked with.
        target:
          type: integer
          description: The highest face that succeeds.
        bonus_dice:
          type: array
          items:
            type: string
          description: Where each die after the first came from.
        dice:
          type: array
          items:
            type: integer
          description: The pool's faces.
        successes:
          type: integer
          description: How many of them succeeded.
        hit:
          type: boolean
          description: Whether any did.
        damage:
          type: integer
          description: Damage dealt, after Strategist, any defence and Tenacious.
        attacker:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The attacker afterwards.
        defender:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The defender afterwards.
        text:
          type: string
          description: The result with its working, for chat.
        pending:
          anyOf:
          - $ref: '#/components/schemas/StragimenPending'
          - type: 'null'
          description: Set if a roller has Lucky left. The result stands unless this is sent to `lucky` for a reroll.
      required:
      - stat
      - target
      - bonus_dice
      - dice
      - successes
      - hit
      - damage
      - attacker
      - defender
      - text
      - pending
    StragimenAutoPlay:
      type: object
      description: A request to `fight`, with the encounter that it began from.
      properties:
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: Stop as unfinished after this many more rounds.
        until:
          anyOf:
          - $ref: '#/components/schemas/Until'
          - type: 'null'
          description: 'Stop as unfinished sooner: at a loss, or at someone''s turn.'
        encounter:
          $ref: '#/components/schemas/StragimenScene'
          description: The encounter before the call.
        ask_lucky:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Those whose Lucky is never spent by tactics. A fight stops when they could use it.
      required:
      - rounds
      - until
      - encounter
      - ask_lucky
    StragimenAutoPlayInput:
      type: object
      description: A request to `fight`, with the encounter that it began from.
      properties:
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: Stop as unfinished after this many more rounds.
          default: 100
        until:
          anyOf:
          - $ref: '#/components/schemas/UntilInput'
          - $ref: '#/components/schemas/Until'
          - type: 'null'
          description: 'Stop as unfinished sooner: at a loss, or at someone''s turn.'
        encounter:
          anyOf:
          - $ref: '#/components/schemas/StragimenSceneInput'
          - $ref: '#/components/schemas/StragimenScene'
          description: The encounter before the call.
        ask_lucky:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Those whose Lucky is never spent by tactics. A fight stops when they could use it.
          default: []
      required:
      - encounter
      additionalProperties: false
    StragimenAwardCall:
      type: object
      description: XP for one character. A session should give each three to six.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who earned it.
        xp:
          type: integer
          minimum: 0
          maximum: 1000000
          description: How much.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - xp
      additionalProperties: false
    StragimenAwardRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenAwardResult'
        type: object
    StragimenAwardResult:
      type: object
      description: A sheet with its new XP.
      properties:
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: What changed.
        levels_gained:
          type: integer
          description: How many levels this award gave.
        picks_left:
          type: integer
          description: How many Advancements are waiting to be picked.
      required:
      - character
      - text
      - levels_gained
      - picks_left
    StragimenBackground:
      type: object
      description: A trade or field of knowledge. Any name will do; the catalogue's own come with their flags.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Such as Assassin or Knowledge of Poison.
        knowledge:
          type:
          - boolean
          - 'null'
          description: 'Whether Brilliant can go with it. Default: true if the name says knowledge or lore.'
        combat:
          type:
          - boolean
          - 'null'
          description: Whether it adds its die to attacks without being named.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      - knowledge
      - combat
      - filled_for
    StragimenBackgroundInput:
      type: object
      description: A trade or field of knowledge. Any name will do; the catalogue's own come with their flags.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Such as Assassin or Knowledge of Poison.
        knowledge:
          type:
          - boolean
          - 'null'
          description: 'Whether Brilliant can go with it. Default: true if the name says knowledge or lore.'
        combat:
          type:
          - boolean
          - 'null'
          description: Whether it adds its die to attacks without being named.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      additionalProperties: false
    StragimenBalanceCall:
      type: object
      description: A party, what it may meet, and how often it should win.
      properties:
        win_rate:
          type: number
          minimum: 0
          maximum: 1
          description: The party's wanted chance of winning, 0 to 1.
          default: 0.75
        max_death_rate:
          type: number
          minimum: 0
          maximum: 1
          description: The highest chance that any hero dies, 0 to 1. It outranks `win_rate`.
          default: 1
        tag:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Draw only foes of this kind or place, such as undead, crypt or road.
        rooms:
          type: integer
          minimum: 1
          maximum: 8
          description: How many rooms to fill, each harder than the last.
          default: 1
        most:
          type: integer
          minimum: 1
          maximum: 40
          description: The most foes to field.
          default: 20
        foes_first:
          type: boolean
          description: List the foes before the party, as in an ambush.
          default: false
        stragglers:
          type: boolean
          description: Let one foe arrive some rounds late, if no whole number of foes comes close.
          default: true
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
          default: listed
        party:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCombatantInput'
            - $ref: '#/components/schemas/StragimenCombatant'
          minItems: 1
          maxItems: 12
          description: The heroes, who are put on one side.
        foes:
          type: array
          items:
            $ref: '#/components/schemas/StragimenFoeKindInput'
          maxItems: 6
          description: Kinds of foe to choose from. With none, or with a `tag`, three are drawn.
          default: []
        setting:
          anyOf:
          - type: string
            enum:
            - fantasy
            - sci_fi
          - type: 'null'
          description: 'The part of the bestiary to draw from. Default: the house rules''.'
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required:
      - party
      additionalProperties: false
    StragimenBalanceReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/StragimenBalanceResult'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    StragimenBalanceResult:
      type: object
      description: The line-up of the only room or the hardest. Its `text` tells of every room.
      properties:
        close:
          type: boolean
          description: Whether the fights show it to be within 7 points of the aim.
        wins:
          $ref: '#/components/schemas/Rate'
          description: How often the party won.
        deaths:
          $ref: '#/components/schemas/Rate'
          description: How often at least one hero was dead when the fight ended.
        too_deadly:
          type: boolean
          description: Whether no line-up was found to be within `max_death_rate`.
        fights:
          type: integer
          description: How many fights those rest on.
        party:
          type: array
          items:
            $ref: '#/components/schemas/Risk'
          description: Each hero's risk.
        text:
          type: string
          description: The line-up, the chance and the risks, for chat.
        start:
          $ref: '#/components/schemas/StragimenStart'
          description: The line-up, as a request for `start`.
        rooms:
          type: array
          items:
            $ref: '#/components/schemas/StragimenBalancedRoom'
          description: Every room, easiest first, if there are several.
      required:
      - close
      - wins
      - deaths
      - too_deadly
      - fights
      - party
      - text
      - start
      - rooms
    StragimenBalancedRoom:
      type: object
      description: The line-up that came nearest, and how it fared.
      properties:
        close:
          type: boolean
          description: Whether the fights show it to be within 7 points of the aim.
        wins:
          $ref: '#/components/schemas/Rate'
          description: How often the party won.
        deaths:
          $ref: '#/components/schemas/Rate'
          description: How often at least one hero was dead when the fight ended.
        too_deadly:
          type: boolean
          description: Whether no line-up was found to be within `max_death_rate`.
        fights:
          type: integer
          description: How many fights those rest on.
        party:
          type: array
          items:
            $ref: '#/components/schemas/Risk'
          description: Each hero's risk.
        text:
          type: string
          description: The line-up, the chance and the risks, for chat.
        start:
          $ref: '#/components/schemas/StragimenStart'
          description: The line-up, as a request for `start`.
      required:
      - close
      - wins
      - deaths
      - too_deadly
      - fights
      - party
      - text
      - start
    StragimenCast:
      type: object
      description: Casting a known spell.
      properties:
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How far the spell must reach, in feet. If given, it is checked.
        willing:
          type: boolean
          description: The spell's targets do not resist, and so roll no save.
        object:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A thing without a sheet that the spell is aimed at.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The caster or user.
        targets:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCharacter'
          maxItems: 100
          description: One target, or everyone inside the area.
        on_self:
          type: boolean
          description: The caster or user is a target too.
        house_rules:
          $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        spell:
          type: string
          minLength: 1
          maxLength: 100
          description: A spell on the sheet.
      required:
      - distance
      - willing
      - object
      - character
      - targets
      - on_self
      - house_rules
      - spell
    StragimenCastCall:
      type: object
      description: Casting a known spell.
      properties:
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How far the spell must reach, in feet. If given, it is checked.
        willing:
          type: boolean
          description: The spell's targets do not resist, and so roll no save.
          default: false
        object:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A thing without a sheet that the spell is aimed at.
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: The caster or user.
        targets:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCharacterInput'
            - $ref: '#/components/schemas/StragimenCharacter'
          maxItems: 100
          description: One target, or everyone inside the area.
          default: []
        on_self:
          type: boolean
          description: The caster or user is a target too.
          default: false
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        spell:
          type: string
          minLength: 1
          maxLength: 100
          description: A spell on the sheet.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - spell
      additionalProperties: false
    StragimenCastInput:
      type: object
      description: Casting a known spell.
      properties:
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How far the spell must reach, in feet. If given, it is checked.
        willing:
          type: boolean
          description: The spell's targets do not resist, and so roll no save.
          default: false
        object:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A thing without a sheet that the spell is aimed at.
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: The caster or user.
        targets:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCharacterInput'
            - $ref: '#/components/schemas/StragimenCharacter'
          maxItems: 100
          description: One target, or everyone inside the area.
          default: []
        on_self:
          type: boolean
          description: The caster or user is a target too.
          default: false
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        spell:
          type: string
          minLength: 1
          maxLength: 100
          description: A spell on the sheet.
      required:
      - character
      - spell
      additionalProperties: false
    StragimenCastOutcome:
      type: object
      description: What a spell or item did.
      properties:
        spell:
          anyOf:
          - $ref: '#/components/schemas/StragimenSpell'
          - type: 'null'
          description: The spell; null for an item without an effect.
        effects:
          type: array
          items:
            $ref: '#/components/schemas/StragimenEffect'
          description: One for each target in order, then the caster if `on_self`.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The caster or user afterwards.
        targets:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCharacter'
          description: The targets afterwards.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - spell
      - effects
      - character
      - targets
      - text
    StragimenCastRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenCastResult'
        type: object
    StragimenCastResult:
      type: object
      description: What a spell or item did, and whether Lucky may change that.
      properties:
        spell:
          anyOf:
          - $ref: '#/components/schemas/StragimenSpell'
          - type: 'null'
          description: The spell; null for an item without an effect.
        effects:
          type: array
          items:
            $ref: '#/components/schemas/StragimenEffect'
          description: One for each target in order, then the caster if `on_self`.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The caster or user afterwards.
        targets:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCharacter'
          description: The targets afterwards.
        text:
          type: string
          description: The result with its working, for chat.
        pending:
          anyOf:
          - $ref: '#/components/schemas/StragimenPending'
          - type: 'null'
          description: Set if a roller has Lucky left. The result stands unless this is sent to `lucky` for a reroll.
      required:
      - spell
      - effects
      - character
      - targets
      - text
      - pending
    StragimenCatalogue:
      type: object
      description: The game's spells and Advancements, and dicetrail's Backgrounds, gear and house rules.
      properties:
        spells:
          type: array
          items:
            $ref: '#/components/schemas/StragimenSpell'
          description: The twelve spells.
        advancements:
          type: array
          items:
            $ref: '#/components/schemas/StragimenAdvancementEntry'
          description: The eight Advancements, and the stat raise.
        settings:
          type: array
          items:
            $ref: '#/components/schemas/StragimenSettingEntry'
          description: Backgrounds, gear, foes and trades, by setting.
        house_rules:
          $ref: '#/components/schemas/StragimenHouseRules'
          description: The house rules, at their defaults.
        text:
          type: string
          description: The spells, Advancements and foes, for chat.
      required:
      - spells
      - advancements
      - settings
      - house_rules
      - text
    StragimenCatalogueReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/StragimenCatalogue'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    StragimenChangesInput:
      type: object
      description: Any fields of a sheet. What is left out, null or as it was does not change. A list is given whole.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it is called.
        strength:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Str: 2 to 7 for a new character.'
        agility:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Agi: 2 to 7 for a new character.'
        mental_acuity:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Men: 2 to 7 for a new character.'
        magic:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Mag, or psi. Default: what the stats lack of 13, or 0 for an NPC.'
        mp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Magic Points left today. Default: `magic`.'
        hp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'Hit Points left. Default: `max_hp`.'
        max_hp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: 'Default: Agi/2 + 3, plus armour and Combat Reflexes; or `hp`, if that is more.'
        slots:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: 'Inventory capacity. Default: Str/2 + 3, plus Traveler.'
        backgrounds:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenBackgroundInput'
            - $ref: '#/components/schemas/StragimenBackground'
            - type: string
              description: Just its name.
          maxItems: 20
          description: Trades and fields of knowledge.
        items:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenItemInput'
            - $ref: '#/components/schemas/StragimenItem'
            - type: string
              description: Just its name.
          maxItems: 40
          description: Everything carried or worn.
        gold:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: Coins, which need no slot.
        setting:
          anyOf:
          - type: string
            enum:
            - fantasy
            - sci_fi
          - type: 'null'
          description: In sci_fi, magic is psi and there are no XP or levels.
        xp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: 'Experience. Default: ten times `level`.'
        level:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10
          description: A tenth of `xp`, up to 10.
        advancements:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenAdvancementInput'
            - $ref: '#/components/schemas/StragimenAdvancement'
            - type: string
              description: Just its name.
          maxItems: 60
          description: 'In the order taken: the first that is not granted is level 1''s.'
        spells:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenSpellInput'
            - $ref: '#/components/schemas/StragimenSpell'
            - type: string
              description: Just its name.
          maxItems: 30
          description: Spells known.
        undead:
          type:
          - boolean
          - 'null'
          description: Whether Healing 1 harms it and Light 2 routs it.
        npc:
          type:
          - boolean
          - 'null'
          description: An NPC is out at 0 HP, with no death saves.
        important:
          type:
          - boolean
          - 'null'
          description: An important NPC makes death saves after all.
        status:
          anyOf:
          - type: string
            enum:
            - active
            - dying
            - stable
            - out
            - dead
          - type: 'null'
          description: 'active above 0 HP. At 0: dying, stable, out (an NPC) or dead. Follows `hp`.'
        failed_saves:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 3
          description: Death saves failed today. The third kills.
        lucky_used:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 3
          description: Uses of Lucky spent today.
        tenacious_used:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 3
          description: Uses of Tenacious spent today.
        lunched:
          type:
          - boolean
          - 'null'
          description: Whether today's lunch has been eaten.
        slept:
          type:
          - boolean
          - 'null'
          description: Whether today's sleep has been had.
        holding:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it holds up by telekinesis, until it takes damage.
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In years.
        occupation:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it does for a living; only a label.
        looks:
          type:
          - string
          - 'null'
          maxLength: 300
          description: A line of description.
        persona:
          anyOf:
          - $ref: '#/components/schemas/PersonaInput'
          - $ref: '#/components/schemas/Persona'
          - type: 'null'
          description: Its manner, want, secret and ties.
        warnings:
          type:
          - array
          - 'null'
          items:
            type: string
            maxLength: 300
          maxItems: 10
          description: The rules that a player character's sheet breaks. Ignored when sent.
        text:
          type:
          - string
          - 'null'
          maxLength: 40000
          description: The stat block. Ignored when sent, and written afresh.
      required: []
      additionalProperties: false
    StragimenCharacter:
      type: object
      description: A character or monster. A name and three stats are enough; results fill in the rest.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        strength:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Str: 2 to 7 for a new character.'
        agility:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Agi: 2 to 7 for a new character.'
        mental_acuity:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Men: 2 to 7 for a new character.'
        magic:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Mag, or psi. Default: what the stats lack of 13, or 0 for an NPC.'
        mp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Magic Points left today. Default: `magic`.'
        hp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'Hit Points left. Default: `max_hp`.'
        max_hp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: 'Default: Agi/2 + 3, plus armour and Combat Reflexes; or `hp`, if that is more.'
        slots:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: 'Inventory capacity. Default: Str/2 + 3, plus Traveler.'
        backgrounds:
          type: array
          items:
            $ref: '#/components/schemas/StragimenBackground'
          maxItems: 20
          description: Trades and fields of knowledge.
        items:
          type: array
          items:
            $ref: '#/components/schemas/StragimenItem'
          maxItems: 40
          description: Everything carried or worn.
        gold:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: Coins, which need no slot.
        setting:
          type: string
          enum:
          - fantasy
          - sci_fi
          description: In sci_fi, magic is psi and there are no XP or levels.
        xp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: 'Experience. Default: ten times `level`.'
        level:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10
          description: A tenth of `xp`, up to 10.
        advancements:
          type: array
          items:
            $ref: '#/components/schemas/StragimenAdvancement'
          maxItems: 60
          description: 'In the order taken: the first that is not granted is level 1''s.'
        spells:
          type: array
          items:
            $ref: '#/components/schemas/StragimenSpell'
          maxItems: 30
          description: Spells known.
        undead:
          type: boolean
          description: Whether Healing 1 harms it and Light 2 routs it.
        npc:
          type: boolean
          description: An NPC is out at 0 HP, with no death saves.
        important:
          type: boolean
          description: An important NPC makes death saves after all.
        status:
          type: string
          enum:
          - active
          - dying
          - stable
          - out
          - dead
          description: 'active above 0 HP. At 0: dying, stable, out (an NPC) or dead. Follows `hp`.'
        failed_saves:
          type: integer
          minimum: 0
          maximum: 3
          description: Death saves failed today. The third kills.
        lucky_used:
          type: integer
          minimum: 0
          maximum: 3
          description: Uses of Lucky spent today.
        tenacious_used:
          type: integer
          minimum: 0
          maximum: 3
          description: Uses of Tenacious spent today.
        lunched:
          type: boolean
          description: Whether today's lunch has been eaten.
        slept:
          type: boolean
          description: Whether today's sleep has been had.
        holding:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it holds up by telekinesis, until it takes damage.
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In years.
        occupation:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it does for a living; only a label.
        looks:
          type:
          - string
          - 'null'
          maxLength: 300
          description: A line of description.
        persona:
          anyOf:
          - $ref: '#/components/schemas/Persona'
          - type: 'null'
          description: Its manner, want, secret and ties.
        warnings:
          type: array
          items:
            type: string
            maxLength: 300
          maxItems: 10
          description: The rules that a player character's sheet breaks. Ignored when sent.
        text:
          type: string
          maxLength: 40000
          description: The stat block. Ignored when sent, and written afresh.
      required:
      - name
      - strength
      - agility
      - mental_acuity
      - magic
      - mp
      - hp
      - max_hp
      - slots
      - backgrounds
      - items
      - gold
      - setting
      - xp
      - level
      - advancements
      - spells
      - undead
      - npc
      - important
      - status
      - failed_saves
      - lucky_used
      - tenacious_used
      - lunched
      - slept
      - holding
      - age
      - occupation
      - looks
      - persona
      - warnings
      - text
    StragimenCharacterInput:
      type: object
      description: A character or monster. A name and three stats are enough; results fill in the rest.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: What it is called.
        strength:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Str: 2 to 7 for a new character.'
        agility:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Agi: 2 to 7 for a new character.'
        mental_acuity:
          type: integer
          minimum: 0
          maximum: 20
          description: 'Men: 2 to 7 for a new character.'
        magic:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Mag, or psi. Default: what the stats lack of 13, or 0 for an NPC.'
        mp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Magic Points left today. Default: `magic`.'
        hp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'Hit Points left. Default: `max_hp`.'
        max_hp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: 'Default: Agi/2 + 3, plus armour and Combat Reflexes; or `hp`, if that is more.'
        slots:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: 'Inventory capacity. Default: Str/2 + 3, plus Traveler.'
        backgrounds:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenBackgroundInput'
            - $ref: '#/components/schemas/StragimenBackground'
            - type: string
              description: Just its name.
          maxItems: 20
          description: Trades and fields of knowledge.
          default: []
        items:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenItemInput'
            - $ref: '#/components/schemas/StragimenItem'
            - type: string
              description: Just its name.
          maxItems: 40
          description: Everything carried or worn.
          default: []
        gold:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: Coins, which need no slot.
          default: 0
        setting:
          type: string
          enum:
          - fantasy
          - sci_fi
          description: In sci_fi, magic is psi and there are no XP or levels.
          default: fantasy
        xp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: 'Experience. Default: ten times `level`.'
        level:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10
          description: A tenth of `xp`, up to 10.
        advancements:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenAdvancementInput'
            - $ref: '#/components/schemas/StragimenAdvancement'
            - type: string
              description: Just its name.
          maxItems: 60
          description: 'In the order taken: the first that is not granted is level 1''s.'
          default: []
        spells:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenSpellInput'
            - $ref: '#/components/schemas/StragimenSpell'
            - type: string
              description: Just its name.
          maxItems: 30
          description: Spells known.
          default: []
        undead:
          type: boolean
          description: Whether Healing 1 harms it and Light 2 routs it.
          default: false
        npc:
          type: boolean
          description: An NPC is out at 0 HP, with no death saves.
          default: false
        important:
          type: boolean
          description: An important NPC makes death saves after all.
          default: false
        status:
          type: string
          enum:
          - active
          - dying
          - stable
          - out
          - dead
          description: 'active above 0 HP. At 0: dying, stable, out (an NPC) or dead. Follows `hp`.'
          default: active
        failed_saves:
          type: integer
          minimum: 0
          maximum: 3
          description: Death saves failed today. The third kills.
          default: 0
        lucky_used:
          type: integer
          minimum: 0
          maximum: 3
          description: Uses of Lucky spent today.
          default: 0
        tenacious_used:
          type: integer
          minimum: 0
          maximum: 3
          description: Uses of Tenacious spent today.
          default: 0
        lunched:
          type: boolean
          description: Whether today's lunch has been eaten.
          default: false
        slept:
          type: boolean
          description: Whether today's sleep has been had.
          default: false
        holding:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it holds up by telekinesis, until it takes damage.
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In years.
        occupation:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What it does for a living; only a label.
        looks:
          type:
          - string
          - 'null'
          maxLength: 300
          description: A line of description.
        persona:
          anyOf:
          - $ref: '#/components/schemas/PersonaInput'
          - $ref: '#/components/schemas/Persona'
          - type: 'null'
          description: Its manner, want, secret and ties.
        warnings:
          type: array
          items:
            type: string
            maxLength: 300
          maxItems: 10
          description: The rules that a player character's sheet breaks. Ignored when sent.
          default: []
        text:
          type: string
          maxLength: 40000
          description: The stat block. Ignored when sent, and written afresh.
          default: ''
      required:
      - name
      - strength
      - agility
      - mental_acuity
      additionalProperties: false
    StragimenCombatant:
      type: object
      description: A character in an encounter. A request may name a `foe` in its place, and ask for several.
      properties:
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: Its sheet. The name must be its alone.
        side:
          type: string
          minLength: 1
          maxLength: 100
          description: 'Its side; every other is its enemy. Default: party, or foes for a `foe`.'
        tactics:
          $ref: '#/components/schemas/StragimenTactics'
          description: How it plays when left to itself.
        arrives:
          type: integer
          minimum: 1
          maximum: 1000
          description: The round in which it joins the fight.
        left:
          anyOf:
          - type: string
            enum:
            - fled
            - surrendered
          - type: 'null'
          description: How it left the fight for good, if it has.
        fleeing:
          type: integer
          minimum: 0
          maximum: 1000
          description: Turns that it must still spend fleeing a spell.
        helped:
          type: boolean
          description: Whether an ally's help gives its next attack a die.
        foe:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A foe from dicetrail's own bestiary, in place of `character`.
        count:
          type: integer
          minimum: 1
          maximum: 100
          description: How many there are. They are numbered.
      required:
      - character
      - side
      - tactics
      - arrives
      - left
      - fleeing
      - helped
      - foe
      - count
    StragimenCombatantInput:
      type: object
      description: A character in an encounter. A request may name a `foe` in its place, and ask for several.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Its sheet. The name must be its alone.
        side:
          type: string
          minLength: 1
          maxLength: 100
          description: 'Its side; every other is its enemy. Default: party, or foes for a `foe`.'
        tactics:
          anyOf:
          - $ref: '#/components/schemas/StragimenTacticsInput'
          - $ref: '#/components/schemas/StragimenTactics'
          description: How it plays when left to itself.
        arrives:
          type: integer
          minimum: 1
          maximum: 1000
          description: The round in which it joins the fight.
          default: 1
        left:
          anyOf:
          - type: string
            enum:
            - fled
            - surrendered
          - type: 'null'
          description: How it left the fight for good, if it has.
        fleeing:
          type: integer
          minimum: 0
          maximum: 1000
          description: Turns that it must still spend fleeing a spell.
          default: 0
        helped:
          type: boolean
          description: Whether an ally's help gives its next attack a die.
          default: false
        foe:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A foe from dicetrail's own bestiary, in place of `character`.
        count:
          type: integer
          minimum: 1
          maximum: 100
          description: How many there are. They are numbered.
          default: 1
      required: []
      additionalProperties: false
    StragimenDamage:
      type: object
      description: 'Harm that needs no attack roll: a fall, a trap, a fire.'
      properties:
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: Who is hurt.
        amount:
          type: integer
          minimum: 0
          maximum: 1000
          description: How much damage.
        house_rules:
          $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
      required:
      - character
      - amount
      - house_rules
    StragimenDamageCall:
      type: object
      description: 'Harm that needs no attack roll: a fall, a trap, a fire.'
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who is hurt.
        amount:
          type: integer
          minimum: 0
          maximum: 1000
          description: How much damage.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - amount
      additionalProperties: false
    StragimenDamageInput:
      type: object
      description: 'Harm that needs no attack roll: a fall, a trap, a fire.'
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who is hurt.
        amount:
          type: integer
          minimum: 0
          maximum: 1000
          description: How much damage.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
      required:
      - character
      - amount
      additionalProperties: false
    StragimenDamageOutcome:
      type: object
      description: What damage did.
      properties:
        damage:
          type: integer
          description: Damage taken, after Tenacious.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - damage
      - character
      - text
    StragimenDamageRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenDamageResult'
        type: object
    StragimenDamageResult:
      type: object
      description: What damage did, and whether Lucky may change that.
      properties:
        damage:
          type: integer
          description: Damage taken, after Tenacious.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: The result with its working, for chat.
        pending:
          anyOf:
          - $ref: '#/components/schemas/StragimenPending'
          - type: 'null'
          description: Set if a roller has Lucky left. The result stands unless this is sent to `lucky` for a reroll.
      required:
      - damage
      - character
      - text
      - pending
    StragimenDeathOdds:
      type: object
      description: How a dying character is likely to fare alone.
      properties:
        death:
          $ref: '#/components/schemas/Exact'
          description: The chance of being dead within that many saves.
        stable:
          $ref: '#/components/schemas/Exact'
          description: The chance of being stable by then, which needs a house rule.
        mean_saves:
          anyOf:
          - $ref: '#/components/schemas/Exact'
          - type: 'null'
          description: Saves until they stop, on average; null if they never would.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - death
      - stable
      - mean_saves
      - text
    StragimenDeathOddsCall:
      type: object
      description: A dying character whom nobody helps.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who is dying.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        saves:
          type: integer
          minimum: 1
          maximum: 50
          description: For how many death saves.
          default: 3
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required:
      - character
      additionalProperties: false
    StragimenDeathOddsReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/StragimenDeathOdds'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    StragimenDeathSave:
      type: object
      description: A dying character's turn.
      properties:
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: Who is dying.
        house_rules:
          $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
      required:
      - character
      - house_rules
    StragimenDeathSaveCall:
      type: object
      description: A dying character's turn.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who is dying.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    StragimenDeathSaveInput:
      type: object
      description: A dying character's turn.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who is dying.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
      required:
      - character
      additionalProperties: false
    StragimenDeathSaveOutcome:
      type: object
      description: How a death save went.
      properties:
        success:
          type: boolean
          description: Whether it passed.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - success
      - character
      - text
    StragimenDeathSaveRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenDeathSaveResult'
        type: object
    StragimenDeathSaveResult:
      type: object
      description: How a death save went, and whether Lucky may change that.
      properties:
        success:
          type: boolean
          description: Whether it passed.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: The result with its working, for chat.
        pending:
          anyOf:
          - $ref: '#/components/schemas/StragimenPending'
          - type: 'null'
          description: Set if a roller has Lucky left. The result stands unless this is sent to `lucky` for a reroll.
      required:
      - success
      - character
      - text
      - pending
    StragimenDegrees:
      type: object
      description: The chance of each degree of success.
      properties:
        failure:
          $ref: '#/components/schemas/Exact'
          description: No success.
        drawback:
          $ref: '#/components/schemas/Exact'
          description: One.
        normal:
          $ref: '#/components/schemas/Exact'
          description: Two.
        critical:
          $ref: '#/components/schemas/Exact'
          description: Three or more.
      required:
      - failure
      - drawback
      - normal
      - critical
    StragimenDie:
      type: object
      description: One die on the table.
      properties:
        number:
          type: integer
          minimum: 1
          maximum: 1000
          description: What `lucky` calls it, from 1.
        roller:
          type: string
          minLength: 1
          maxLength: 100
          description: Whose die it is.
        seat:
          type: integer
          minimum: 0
          maximum: 100
          description: The roller's place among the request's sheets, from 0.
        purpose:
          type: string
          enum:
          - test
          - attack
          - defence
          - save
          - death_save
          - duration
          - healing
          - target
          - reroll
          - order
          description: What it was rolled for.
        sides:
          type: integer
          minimum: 1
          maximum: 100
          description: How many sides it has.
        face:
          type: integer
          minimum: 1
          maximum: 100
          description: What it shows.
        success:
          type:
          - boolean
          - 'null'
          description: Whether that succeeds; null for a die that is not a test.
        replaced:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 100
          maxItems: 3
          description: What it showed before each use of Lucky.
        can_reroll:
          type: boolean
          description: Whether it still counts, and its roller has Lucky left.
      required:
      - number
      - roller
      - seat
      - purpose
      - sides
      - face
      - success
      - replaced
      - can_reroll
    StragimenDieInput:
      type: object
      description: One die on the table.
      properties:
        number:
          type: integer
          minimum: 1
          maximum: 1000
          description: What `lucky` calls it, from 1.
        roller:
          type: string
          minLength: 1
          maxLength: 100
          description: Whose die it is.
        seat:
          type: integer
          minimum: 0
          maximum: 100
          description: The roller's place among the request's sheets, from 0.
        purpose:
          type: string
          enum:
          - test
          - attack
          - defence
          - save
          - death_save
          - duration
          - healing
          - target
          - reroll
          - order
          description: What it was rolled for.
        sides:
          type: integer
          minimum: 1
          maximum: 100
          description: How many sides it has.
        face:
          type: integer
          minimum: 1
          maximum: 100
          description: What it shows.
        success:
          type:
          - boolean
          - 'null'
          description: Whether that succeeds; null for a die that is not a test.
        replaced:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 100
          maxItems: 3
          description: What it showed before each use of Lucky.
          default: []
        can_reroll:
          type: boolean
          description: Whether it still counts, and its roller has Lucky left.
          default: false
      required:
      - number
      - roller
      - seat
      - purpose
      - sides
      - face
      additionalProperties: false
    StragimenEditCall:
      type: object
      description: Changes to a sheet.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet as it stands, living or not.
        changes:
          $ref: '#/components/schemas/StragimenChangesInput'
          description: The new values.
        clear:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Fields to empty, or to put back to their defaults.
          default: []
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    StragimenEditRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenEditResult'
        type: object
    StragimenEditResult:
      type: object
      description: An edited sheet.
      properties:
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: What changed.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/FieldChange'
          description: What changed, with all that followed from it.
      required:
      - character
      - text
      - changes
    StragimenEffect:
      type: object
      description: What a spell did to one target.
      properties:
        name:
          type: string
          description: The target's name.
        affected:
          type: boolean
          description: False if the spell was negated, or passed over this target.
        saved:
          type:
          - boolean
          - 'null'
          description: Whether its save succeeded; null if it rolled none.
        damage:
          type: integer
          description: Damage taken, after the save and Tenacious.
        healed:
          type: integer
          description: HP regained.
        flees:
          type: integer
          description: For how many rounds it must flee.
      required:
      - name
      - affected
      - saved
      - damage
      - healed
      - flees
    StragimenEncounter:
      type: object
      description: A fight in progress. Send it back unchanged with the next call.
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The current round, from 1.
        turn:
          type:
          - string
          - 'null'
          maxLength: 100
          description: Whose turn it is; null if the next has yet to begin, and after a win or draw.
        outcome:
          type: string
          enum:
          - win
          - draw
          - stalemate
          - unfinished
          description: 'win: one side is left. draw: none is. stalemate: nobody can harm anyone. unfinished: play on.'
        winner:
          type:
          - string
          - 'null'
          maxLength: 100
          description: The side that won.
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
        turn_order:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: The order of turns, once `order` or `arrange` has set it. Others go last.
        acted:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Who has had their turn this round; null if it is just those ahead of `turn`.
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCombatant'
          minItems: 2
          maxItems: 100
          description: Everyone. By default they act in this order.
        house_rules:
          $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        pending:
          anyOf:
          - $ref: '#/components/schemas/StragimenPending'
          - type: 'null'
          description: The last action's dice, if Lucky may change them. Any call but `lucky` accepts them as they are.
      required:
      - round
      - turn
      - outcome
      - winner
      - order
      - turn_order
      - acted
      - combatants
      - house_rules
      - pending
    StragimenEncounterInput:
      type: object
      description: A fight in progress. Send it back unchanged with the next call.
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The current round, from 1.
          default: 1
        turn:
          type:
          - string
          - 'null'
          maxLength: 100
          description: Whose turn it is; null if the next has yet to begin, and after a win or draw.
        outcome:
          type: string
          enum:
          - win
          - draw
          - stalemate
          - unfinished
          description: 'win: one side is left. draw: none is. stalemate: nobody can harm anyone. unfinished: play on.'
          default: unfinished
        winner:
          type:
          - string
          - 'null'
          maxLength: 100
          description: The side that won.
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
          default: listed
        turn_order:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: The order of turns, once `order` or `arrange` has set it. Others go last.
        acted:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Who has had their turn this round; null if it is just those ahead of `turn`.
        combatants:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCombatantInput'
            - $ref: '#/components/schemas/StragimenCombatant'
          minItems: 2
          maxItems: 100
          description: Everyone. By default they act in this order.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        pending:
          anyOf:
          - $ref: '#/components/schemas/StragimenPendingInput'
          - $ref: '#/components/schemas/StragimenPending'
          - type: 'null'
          description: The last action's dice, if Lucky may change them. Any call but `lucky` accepts them as they are.
      required:
      - combatants
      additionalProperties: false
    StragimenEndCall:
      type: object
      description: An encounter that the game master calls over.
      properties:
        encounter:
          anyOf:
          - $ref: '#/components/schemas/StragimenEncounterInput'
          - $ref: '#/components/schemas/StragimenEncounter'
          description: The encounter as it stands, with whose turn it is.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - encounter
      additionalProperties: false
    StragimenEndRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenEndResult'
        type: object
    StragimenEndResult:
      type: object
      description: The sheets after an encounter.
      properties:
        characters:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCharacter'
          description: Every combatant's sheet, as listed.
        text:
          type: string
          description: Who was stabilised, and everyone's HP.
      required:
      - characters
      - text
    StragimenFightCall:
      type: object
      description: An encounter to play out by its combatants' tactics, started or not.
      properties:
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: Stop as unfinished after this many more rounds.
          default: 100
        until:
          anyOf:
          - $ref: '#/components/schemas/UntilInput'
          - $ref: '#/components/schemas/Until'
          - type: 'null'
          description: 'Stop as unfinished sooner: at a loss, or at someone''s turn.'
        encounter:
          anyOf:
          - $ref: '#/components/schemas/StragimenEncounterInput'
          - $ref: '#/components/schemas/StragimenEncounter'
          description: The encounter as it stands, with whose turn it is.
        ask_lucky:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Those whose Lucky is never spent by tactics. A fight stops when they could use it.
          default: []
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - encounter
      additionalProperties: false
    StragimenFightOutcome:
      type: object
      description: A fight whose dice Lucky rerolled or accepted. Any call takes its encounter.
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happened in this call, in order.
        text:
          type: string
          description: The log, and how things stand.
        outcome:
          type: string
          enum:
          - win
          - draw
          - stalemate
          - unfinished
          description: How it ended. An unfinished fight can be sent back to go on.
        winner:
          type:
          - string
          - 'null'
          description: The side that won.
        stopped_by:
          anyOf:
          - type: string
            enum:
            - rounds
            - until
            - work
            - reroll
          - type: 'null'
          description: 'Why it is unfinished: its `rounds` or `until`, the work allowed, or a die open to a reroll.'
        encounter:
          $ref: '#/components/schemas/StragimenScene'
          description: The encounter as it stands.
      required:
      - log
      - text
      - outcome
      - winner
      - stopped_by
      - encounter
    StragimenFightRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenFightResult'
        type: object
    StragimenFightResult:
      type: object
      description: An encounter played to its end, or as far as was asked.
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happened in this call, in order.
        text:
          type: string
          description: The log, and how things stand.
        outcome:
          type: string
          enum:
          - win
          - draw
          - stalemate
          - unfinished
          description: How it ended. An unfinished fight can be sent back to go on.
        winner:
          type:
          - string
          - 'null'
          description: The side that won.
        stopped_by:
          anyOf:
          - type: string
            enum:
            - rounds
            - until
            - work
            - reroll
          - type: 'null'
          description: 'Why it is unfinished: its `rounds` or `until`, the work allowed, or a die open to a reroll.'
        encounter:
          $ref: '#/components/schemas/StragimenEncounter'
          description: The encounter as it stands, with whose turn it is.
      required:
      - log
      - text
      - outcome
      - winner
      - stopped_by
      - encounter
    StragimenFoeKindInput:
      type: object
      description: 'A kind of foe that may be fielded: one of the bestiary''s, or a sheet of your own.'
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Its sheet. The name must be its alone.
        side:
          type: string
          minLength: 1
          maxLength: 100
          description: 'Its side; every other is its enemy. Default: party, or foes for a `foe`.'
        tactics:
          anyOf:
          - $ref: '#/components/schemas/StragimenTacticsInput'
          - $ref: '#/components/schemas/StragimenTactics'
          description: How it plays when left to itself.
        arrives:
          type: integer
          minimum: 1
          maximum: 1000
          description: The round in which it joins the fight.
          default: 1
        left:
          anyOf:
          - type: string
            enum:
            - fled
            - surrendered
          - type: 'null'
          description: How it left the fight for good, if it has.
        fleeing:
          type: integer
          minimum: 0
          maximum: 1000
          description: Turns that it must still spend fleeing a spell.
          default: 0
        helped:
          type: boolean
          description: Whether an ally's help gives its next attack a die.
          default: false
        foe:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A foe from dicetrail's own bestiary, in place of `character`.
        count:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 40
          description: Exactly this many; null to have it found.
      required: []
      additionalProperties: false
    StragimenFoesCall:
      type: object
      description: Foes to make.
      properties:
        foes:
          type: array
          items:
            $ref: '#/components/schemas/FoeCountInput'
          maxItems: 100
          description: 'Which, and how many of each. Default: one that is drawn.'
          default: []
        tag:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Draw only foes of this kind or place, such as undead, crypt or road.
        rooms:
          type: integer
          minimum: 1
          maximum: 8
          description: How many rooms to fill, each harder than the last.
          default: 1
        avoid_names:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10000
          description: Names in use, which nobody will be given.
          default: []
        setting:
          anyOf:
          - type: string
            enum:
            - fantasy
            - sci_fi
          - type: 'null'
          description: 'The part of the bestiary to draw from. Default: the house rules''.'
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    StragimenFoesRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenFoesResult'
        type: object
    StragimenFoesResult:
      type: object
      description: Foes from the bestiary.
      properties:
        rooms:
          type: array
          items:
            type: array
            items:
              type: string
          description: The names of those in each room.
        text:
          type: string
          description: Their stat blocks, one to a line.
        characters:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCharacter'
          description: Their sheets, each with its own name.
      required:
      - rooms
      - text
      - characters
    StragimenGenerateCall:
      type: object
      description: What to roll up. Whatever is left out is rolled.
      properties:
        level:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10
          description: 'Their level, with an Advancement for each. Default: 0.'
        setting:
          anyOf:
          - type: string
            enum:
            - fantasy
            - sci_fi
          - type: 'null'
          description: 'Decides names, Backgrounds, gear and wording. Default: the house rules''.'
        grants:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10
          description: 'For sci_fi: how many Advancements they have found.'
        role:
          anyOf:
          - type: string
            enum:
            - fighter
            - specialist
            - caster
          - type: 'null'
          description: What stats, Backgrounds and Advancements should suit. A caster has a spell that harms.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: A name; from the second character on, numbered.
        names:
          anyOf:
          - $ref: '#/components/schemas/NameListsInput'
          - type: 'null'
          description: Lists to draw names from, in place of dicetrail's.
        strength:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: Str, in place of its roll.
        agility:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: Agi, in place of its roll.
        mental_acuity:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: Men, in place of its roll.
        backgrounds:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenBackgroundInput'
            - $ref: '#/components/schemas/StragimenBackground'
            - type: string
              description: Just its name.
          maxItems: 4
          description: Chosen Backgrounds; the rest are drawn. More than two need `mental_acuity`.
        items:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenItemInput'
            - $ref: '#/components/schemas/StragimenItem'
            - type: string
              description: Just its name.
          maxItems: 12
          description: Starting gear, in place of the drawn. More than four slots need `strength`.
        pick_later:
          type:
          - boolean
          - 'null'
          description: Draw no Backgrounds or gear, so that a player can choose them to suit the stats.
        npc:
          type:
          - boolean
          - 'null'
          description: Make NPCs, who are out at 0 HP.
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In years.
        ages:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 100000
          minItems: 2
          maxItems: 2
          description: The least and the greatest age, such as [20, 35].
        occupation:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What they do for a living; only a label.
        looks:
          type:
          - string
          - 'null'
          maxLength: 300
          description: A line of description; empty for none.
        wants:
          type:
          - string
          - 'null'
          maxLength: 200
          description: What it is after, in place of a drawn motive; empty for none.
        count:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: 'How many. Default: the counts in `mix`, plus 1 unless all are counted.'
        mix:
          type: array
          items:
            $ref: '#/components/schemas/StragimenMixEntryInput'
          maxItems: 50
          description: Orders, each weighted or counted. What one leaves out comes from this request.
          default: []
        avoid_names:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10000
          description: Names in use, which nobody will be given.
          default: []
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    StragimenGenerateRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenGenerateResult'
        type: object
    StragimenGenerateResult:
      type: object
      description: Characters ready to play.
      properties:
        characters:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCharacter'
          description: Each is a sheet that every other call accepts.
        text:
          type: string
          description: Their stat blocks, one a line.
      required:
      - characters
      - text
    StragimenGrantCall:
      type: object
      description: An Advancement from the game master, which needs no level or scroll.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who advances.
        advancement:
          type: string
          enum:
          - skilled
          - traveler
          - combat_reflexes
          - lucky
          - strategist
          - tenacious
          - brilliant
          - spell
          - stat_raise
          description: Which Advancement, or stat_raise.
        background:
          anyOf:
          - $ref: '#/components/schemas/StragimenBackgroundInput'
          - $ref: '#/components/schemas/StragimenBackground'
          - type: string
            description: Just its name.
          - type: 'null'
          description: For skilled, a new Background; for brilliant, one held.
        spell:
          anyOf:
          - $ref: '#/components/schemas/StragimenSpellInput'
          - $ref: '#/components/schemas/StragimenSpell'
          - type: string
            description: Just its name.
          - type: 'null'
          description: 'For spell: the catalogue''s by name, or your own.'
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'For stat_raise: which stat.'
        source:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The item or mutation that gives it.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - advancement
      additionalProperties: false
    StragimenGrantRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenAdvanceResult'
        type: object
    StragimenHealCall:
      type: object
      description: Healing from any source.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who is healed.
        amount:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'How many HP. Default: all.'
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    StragimenHealRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenHealResult'
        type: object
    StragimenHealResult:
      type: object
      description: What healing or rest did.
      properties:
        healed:
          type: integer
          description: HP regained.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: What happened.
      required:
      - healed
      - character
      - text
    StragimenHouseRules:
      type: object
      description: Other readings of what the rulebook leaves open.
      properties:
        defence:
          type: string
          enum:
          - none
          - negates
          - halves
          - minus_one
          description: What an Agility save does to the damage of an attack. With none, it is not rolled.
        death_saves:
          type: string
          enum:
          - per_round
          - per_hit
          - until_success
          - until_healed
          description: 'per_round: each turn until healed or stabilised. per_hit: only for a hit that leaves 0 HP. until_success:
            a success also stabilises. until_healed: nothing but healing stops them.'
        lunch:
          type: string
          enum:
          - full
          - half
          - 1d6+level
          description: The HP that lunch restores; half is of the maximum.
        tenacious:
          type: string
          enum:
          - uses
          - pooled
          description: Tenacious taken again gives more uses a day, or one use that ignores 3 for each pick.
        setting:
          type: string
          enum:
          - fantasy
          - sci_fi
          description: The setting of new characters. A campaign's players may roll up no other.
      required:
      - defence
      - death_saves
      - lunch
      - tenacious
      - setting
    StragimenHouseRulesInput:
      type: object
      description: Other readings of what the rulebook leaves open.
      properties:
        defence:
          type: string
          enum:
          - none
          - negates
          - halves
          - minus_one
          description: What an Agility save does to the damage of an attack. With none, it is not rolled.
          default: none
        death_saves:
          type: string
          enum:
          - per_round
          - per_hit
          - until_success
          - until_healed
          description: 'per_round: each turn until healed or stabilised. per_hit: only for a hit that leaves 0 HP. until_success:
            a success also stabilises. until_healed: nothing but healing stops them.'
          default: per_round
        lunch:
          type: string
          enum:
          - full
          - half
          - 1d6+level
          description: The HP that lunch restores; half is of the maximum.
          default: full
        tenacious:
          type: string
          enum:
          - uses
          - pooled
          description: Tenacious taken again gives more uses a day, or one use that ignores 3 for each pick.
          default: uses
        setting:
          type: string
          enum:
          - fantasy
          - sci_fi
          description: The setting of new characters. A campaign's players may roll up no other.
          default: fantasy
      required: []
      additionalProperties: false
    StragimenInventoryCall:
      type: object
      description: 'Changes to a pack, made together: drop, sell, then take.'
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Whose pack it is.
        take:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenItemInput'
            - $ref: '#/components/schemas/StragimenItem'
            - type: string
              description: Just its name.
          maxItems: 40
          description: Items to pick up or put on.
          default: []
        drop:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 40
          description: Items to leave or take off.
          default: []
        sell:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 40
          description: Items to turn into their value in gold.
          default: []
        gold:
          type: integer
          minimum: -1000000000
          maximum: 1000000000
          description: Gold gained, or if negative, paid.
          default: 0
        force:
          type: boolean
          description: Allow an overfull pack, or a change of HP that reaches or starts from 0.
          default: false
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    StragimenInventoryRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenSheetResult'
        type: object
    StragimenItem:
      type: object
      description: Something carried. Any name will do; the catalogue's gear and "scroll of Fire 1" fill themselves in.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Such as crowbar.
        kind:
          anyOf:
          - type: string
            enum:
            - tool
            - weapon
            - armour
            - magic
            - scroll
            - treasure
            - trivial
          - type: 'null'
          description: 'Default: tool. A weapon is a Tool that attacks use without being told.'
        slots:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Slots filled. Default: 1, or 0 if trivial. Armour gives 1 HP each.'
        value:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: The gold that it sells for.
        uses:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Uses left; null if it never runs out.
        effect:
          anyOf:
          - $ref: '#/components/schemas/StragimenSpell'
          - type: 'null'
          description: What using it does, at no cost in Magic Points.
        teaches:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: For a scroll, the spell that can be learned from it.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      - kind
      - slots
      - value
      - uses
      - effect
      - teaches
      - filled_for
    StragimenItemInput:
      type: object
      description: Something carried. Any name will do; the catalogue's gear and "scroll of Fire 1" fill themselves in.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Such as crowbar.
        kind:
          anyOf:
          - type: string
            enum:
            - tool
            - weapon
            - armour
            - magic
            - scroll
            - treasure
            - trivial
          - type: 'null'
          description: 'Default: tool. A weapon is a Tool that attacks use without being told.'
        slots:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
          description: 'Slots filled. Default: 1, or 0 if trivial. Armour gives 1 HP each.'
        value:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: The gold that it sells for.
        uses:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Uses left; null if it never runs out.
        effect:
          anyOf:
          - $ref: '#/components/schemas/StragimenSpellInput'
          - $ref: '#/components/schemas/StragimenSpell'
          - type: string
            description: Just its name.
          - type: 'null'
          description: What using it does, at no cost in Magic Points.
        teaches:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: For a scroll, the spell that can be learned from it.
        filled_for:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Set in results: the name that its rules were filled in for. Once renamed, it gets new ones.'
      required:
      - name
      additionalProperties: false
    StragimenLuckyCall:
      type: object
      description: The decision on a pending roll.
      properties:
        pending:
          anyOf:
          - $ref: '#/components/schemas/StragimenPendingInput'
          - $ref: '#/components/schemas/StragimenPending'
          description: From the earlier result, or from its encounter.
        choice:
          type: string
          enum:
          - reroll
          - accept
          description: A reroll spends one use, and the new face stands.
        die:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: 'The `number` of the die to reroll. Default: the roller''s first that failed.'
        amends:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of the record that holds `pending`. Required on a trail.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - pending
      - choice
      additionalProperties: false
    StragimenLuckyRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenLuckyResult'
        type: object
    StragimenLuckyResult:
      type: object
      description: The earlier call's result as it now stands, under that operation's name. It replaces the old one.
      properties:
        rerolled:
          anyOf:
          - $ref: '#/components/schemas/StragimenDie'
          - type: 'null'
          description: The die, with its new face; null if the roll was accepted.
        test:
          anyOf:
          - $ref: '#/components/schemas/StragimenTestOutcome'
          - type: 'null'
          description: If it was a test.
        attack:
          anyOf:
          - $ref: '#/components/schemas/StragimenAttackOutcome'
          - type: 'null'
          description: If it was an attack.
        cast:
          anyOf:
          - $ref: '#/components/schemas/StragimenCastOutcome'
          - type: 'null'
          description: If a spell was cast.
        use:
          anyOf:
          - $ref: '#/components/schemas/StragimenCastOutcome'
          - type: 'null'
          description: If an item was used.
        damage:
          anyOf:
          - $ref: '#/components/schemas/StragimenDamageOutcome'
          - type: 'null'
          description: If damage was dealt.
        death_save:
          anyOf:
          - $ref: '#/components/schemas/StragimenDeathSaveOutcome'
          - type: 'null'
          description: If it was a death save.
        lunch:
          anyOf:
          - $ref: '#/components/schemas/StragimenHealResult'
          - type: 'null'
          description: If it was a lunch.
        act:
          anyOf:
          - $ref: '#/components/schemas/StragimenActOutcome'
          - type: 'null'
          description: If it was an action in an encounter.
        fight:
          anyOf:
          - $ref: '#/components/schemas/StragimenFightOutcome'
          - type: 'null'
          description: If it was a fight.
        pending:
          anyOf:
          - $ref: '#/components/schemas/StragimenPending'
          - type: 'null'
          description: Set if Lucky can be used again, by amending this record.
        text:
          type: string
          description: The decision, and the result that follows from it.
      required:
      - rerolled
      - test
      - attack
      - cast
      - use
      - damage
      - death_save
      - lunch
      - act
      - fight
      - pending
      - text
    StragimenLunch:
      type: object
      description: The day's hearty lunch.
      properties:
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: Who eats.
        house_rules:
          $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
      required:
      - character
      - house_rules
    StragimenLunchCall:
      type: object
      description: The day's hearty lunch.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who eats.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    StragimenLunchInput:
      type: object
      description: The day's hearty lunch.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who eats.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
      required:
      - character
      additionalProperties: false
    StragimenLunchRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenLunchResult'
        type: object
    StragimenLunchResult:
      type: object
      description: What lunch did, and whether Lucky may change that.
      properties:
        healed:
          type: integer
          description: HP regained.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: What happened.
        pending:
          anyOf:
          - $ref: '#/components/schemas/StragimenPending'
          - type: 'null'
          description: Set if a roller has Lucky left. The result stands unless this is sent to `lucky` for a reroll.
      required:
      - healed
      - character
      - text
      - pending
    StragimenMixEntryInput:
      type: object
      description: One order of a mix.
      properties:
        level:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10
          description: 'Their level, with an Advancement for each. Default: 0.'
        setting:
          anyOf:
          - type: string
            enum:
            - fantasy
            - sci_fi
          - type: 'null'
          description: 'Decides names, Backgrounds, gear and wording. Default: the house rules''.'
        grants:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10
          description: 'For sci_fi: how many Advancements they have found.'
        role:
          anyOf:
          - type: string
            enum:
            - fighter
            - specialist
            - caster
          - type: 'null'
          description: What stats, Backgrounds and Advancements should suit. A caster has a spell that harms.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: A name; from the second character on, numbered.
        names:
          anyOf:
          - $ref: '#/components/schemas/NameListsInput'
          - type: 'null'
          description: Lists to draw names from, in place of dicetrail's.
        strength:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: Str, in place of its roll.
        agility:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: Agi, in place of its roll.
        mental_acuity:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: Men, in place of its roll.
        backgrounds:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenBackgroundInput'
            - $ref: '#/components/schemas/StragimenBackground'
            - type: string
              description: Just its name.
          maxItems: 4
          description: Chosen Backgrounds; the rest are drawn. More than two need `mental_acuity`.
        items:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenItemInput'
            - $ref: '#/components/schemas/StragimenItem'
            - type: string
              description: Just its name.
          maxItems: 12
          description: Starting gear, in place of the drawn. More than four slots need `strength`.
        pick_later:
          type:
          - boolean
          - 'null'
          description: Draw no Backgrounds or gear, so that a player can choose them to suit the stats.
        npc:
          type:
          - boolean
          - 'null'
          description: Make NPCs, who are out at 0 HP.
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In years.
        ages:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 100000
          minItems: 2
          maxItems: 2
          description: The least and the greatest age, such as [20, 35].
        occupation:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: What they do for a living; only a label.
        looks:
          type:
          - string
          - 'null'
          maxLength: 300
          description: A line of description; empty for none.
        wants:
          type:
          - string
          - 'null'
          maxLength: 200
          description: What it is after, in place of a drawn motive; empty for none.
        weight:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: 'How often it comes up among the orders with no `count`. Default: 1.'
        count:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Exactly how many, in place of a weight.
      required: []
      additionalProperties: false
    StragimenNewDayCall:
      type: object
      description: One character's night.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Whose night it is.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    StragimenNewDayRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenSheetResult'
        type: object
    StragimenOption:
      type: object
      description: An Advancement to consider.
      properties:
        advancement:
          type: string
          enum:
          - skilled
          - traveler
          - combat_reflexes
          - lucky
          - strategist
          - tenacious
          - brilliant
          - spell
          - stat_raise
          description: Which one.
        background:
          type:
          - string
          - 'null'
          description: 'For brilliant: with which Background.'
        spell:
          type:
          - string
          - 'null'
          description: 'For spell: which.'
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'For stat_raise: which stat.'
        code:
          type:
          - string
          - 'null'
          description: The code with which it would be refused; null if it is legal.
        detail:
          type: string
          description: What it does, or why it cannot be taken.
      required:
      - advancement
      - background
      - spell
      - stat
      - code
      - detail
    StragimenPending:
      type: object
      description: 'A roll that Lucky may still change: its dice and their one request. Send it back unchanged.'
      properties:
        dice:
          type: array
          items:
            $ref: '#/components/schemas/StragimenDie'
          minItems: 1
          maxItems: 1000
          description: Every die rolled so far.
        test:
          anyOf:
          - $ref: '#/components/schemas/StragimenTest'
          - type: 'null'
          description: The request, if it was a test.
        attack:
          anyOf:
          - $ref: '#/components/schemas/StragimenAttack'
          - type: 'null'
          description: The request, if it was an attack.
        cast:
          anyOf:
          - $ref: '#/components/schemas/StragimenCast'
          - type: 'null'
          description: The request, if a spell was cast.
        use:
          anyOf:
          - $ref: '#/components/schemas/StragimenUse'
          - type: 'null'
          description: The request, if an item was used.
        damage:
          anyOf:
          - $ref: '#/components/schemas/StragimenDamage'
          - type: 'null'
          description: The request, if damage was dealt.
        death_save:
          anyOf:
          - $ref: '#/components/schemas/StragimenDeathSave'
          - type: 'null'
          description: The request, if it was a death save.
        lunch:
          anyOf:
          - $ref: '#/components/schemas/StragimenLunch'
          - type: 'null'
          description: The request, if it was a lunch.
        act:
          anyOf:
          - $ref: '#/components/schemas/StragimenTurn'
          - type: 'null'
          description: The request, if it was an action in an encounter.
        fight:
          anyOf:
          - $ref: '#/components/schemas/StragimenAutoPlay'
          - type: 'null'
          description: The request, if it was a fight.
      required:
      - dice
      - test
      - attack
      - cast
      - use
      - damage
      - death_save
      - lunch
      - act
      - fight
    StragimenPendingInput:
      type: object
      description: 'A roll that Lucky may still change: its dice and their one request. Send it back unchanged.'
      properties:
        dice:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenDieInput'
            - $ref: '#/components/schemas/StragimenDie'
          minItems: 1
          maxItems: 1000
          description: Every die rolled so far.
        test:
          anyOf:
          - $ref: '#/components/schemas/StragimenTestInput'
          - $ref: '#/components/schemas/StragimenTest'
          - type: 'null'
          description: The request, if it was a test.
        attack:
          anyOf:
          - $ref: '#/components/schemas/StragimenAttackInput'
          - $ref: '#/components/schemas/StragimenAttack'
          - type: 'null'
          description: The request, if it was an attack.
        cast:
          anyOf:
          - $ref: '#/components/schemas/StragimenCastInput'
          - $ref: '#/components/schemas/StragimenCast'
          - type: 'null'
          description: The request, if a spell was cast.
        use:
          anyOf:
          - $ref: '#/components/schemas/StragimenUseInput'
          - $ref: '#/components/schemas/StragimenUse'
          - type: 'null'
          description: The request, if an item was used.
        damage:
          anyOf:
          - $ref: '#/components/schemas/StragimenDamageInput'
          - $ref: '#/components/schemas/StragimenDamage'
          - type: 'null'
          description: The request, if damage was dealt.
        death_save:
          anyOf:
          - $ref: '#/components/schemas/StragimenDeathSaveInput'
          - $ref: '#/components/schemas/StragimenDeathSave'
          - type: 'null'
          description: The request, if it was a death save.
        lunch:
          anyOf:
          - $ref: '#/components/schemas/StragimenLunchInput'
          - $ref: '#/components/schemas/StragimenLunch'
          - type: 'null'
          description: The request, if it was a lunch.
        act:
          anyOf:
          - $ref: '#/components/schemas/StragimenTurnInput'
          - $ref: '#/components/schemas/StragimenTurn'
          - type: 'null'
          description: The request, if it was an action in an encounter.
        fight:
          anyOf:
          - $ref: '#/components/schemas/StragimenAutoPlayInput'
          - $ref: '#/components/schemas/StragimenAutoPlay'
          - type: 'null'
          description: The request, if it was a fight.
      required:
      - dice
      additionalProperties: false
    StragimenPickBackgroundsCall:
      type: object
      description: Starting Backgrounds of a player's own choosing.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who picks.
        backgrounds:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenBackgroundInput'
            - $ref: '#/components/schemas/StragimenBackground'
            - type: string
              description: Just its name.
          minItems: 1
          maxItems: 20
          description: Some or all of those still to pick.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - backgrounds
      additionalProperties: false
    StragimenPickBackgroundsRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenSheetResult'
        type: object
    StragimenPicksCall:
      type: object
      description: Whose next Advancement to look into.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet. For sci_fi, the answer is what could be granted.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required:
      - character
      additionalProperties: false
    StragimenPicksReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/StragimenPicksResult'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    StragimenPicksResult:
      type: object
      description: What can be picked next, and why the rest cannot.
      properties:
        level:
          type:
          - integer
          - 'null'
          description: The level whose pick is next; null if none is waiting.
        picks_left:
          type: integer
          description: How many picks are waiting.
        legal:
          type: array
          items:
            $ref: '#/components/schemas/StragimenOption'
          description: The picks that would be accepted.
        illegal:
          type: array
          items:
            $ref: '#/components/schemas/StragimenOption'
          description: The others.
        text:
          type: string
          description: Both lists, for chat.
      required:
      - level
      - picks_left
      - legal
      - illegal
      - text
    StragimenPlayed:
      type: object
      description: An encounter, and what has just happened in it.
      properties:
        log:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What happened in this call, in order.
        text:
          type: string
          description: The log, and how things stand.
        encounter:
          $ref: '#/components/schemas/StragimenEncounter'
          description: The encounter as it stands, with whose turn it is.
      required:
      - log
      - text
      - encounter
    StragimenPurchase:
      type: object
      description: One way to spend all the successes of a research test.
      properties:
        common:
          type: integer
          description: Common facts, at one success each.
        obscure:
          type: integer
          description: Obscure facts, at two.
        lost:
          type: integer
          description: Pieces of lost lore, at three.
      required:
      - common
      - obscure
      - lost
    StragimenReassignmentInput:
      type: object
      description: A new side or new tactics for one combatant.
      properties:
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          description: Who changes.
        side:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Its new side.
        tactics:
          anyOf:
          - $ref: '#/components/schemas/StragimenTacticsInput'
          - $ref: '#/components/schemas/StragimenTactics'
          - type: 'null'
          description: Its new tactics, in place of all the old.
      required:
      - combatant
      additionalProperties: false
    StragimenRevokeCall:
      type: object
      description: 'A granted Advancement to take away: the latest that matches everything given.'
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who loses it.
        advancement:
          anyOf:
          - type: string
            enum:
            - skilled
            - traveler
            - combat_reflexes
            - lucky
            - strategist
            - tenacious
            - brilliant
            - spell
            - stat_raise
          - type: 'null'
          description: Which Advancement.
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The Background that it gave or goes with.
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The spell that it gave.
        source:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The item or mutation that gave it.
        force:
          type: boolean
          description: Allow an overfull pack, or a change of HP that reaches or starts from 0.
          default: false
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    StragimenRevokeRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenSheetResult'
        type: object
    StragimenScene:
      type: object
      description: An encounter as it stood before an action.
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The current round, from 1.
        turn:
          type:
          - string
          - 'null'
          maxLength: 100
          description: Whose turn it is; null if the next has yet to begin, and after a win or draw.
        outcome:
          type: string
          enum:
          - win
          - draw
          - stalemate
          - unfinished
          description: 'win: one side is left. draw: none is. stalemate: nobody can harm anyone. unfinished: play on.'
        winner:
          type:
          - string
          - 'null'
          maxLength: 100
          description: The side that won.
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
        turn_order:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: The order of turns, once `order` or `arrange` has set it. Others go last.
        acted:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Who has had their turn this round; null if it is just those ahead of `turn`.
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCombatant'
          minItems: 2
          maxItems: 100
          description: Everyone. By default they act in this order.
        house_rules:
          $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
      required:
      - round
      - turn
      - outcome
      - winner
      - order
      - turn_order
      - acted
      - combatants
      - house_rules
    StragimenSceneInput:
      type: object
      description: An encounter as it stood before an action.
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The current round, from 1.
          default: 1
        turn:
          type:
          - string
          - 'null'
          maxLength: 100
          description: Whose turn it is; null if the next has yet to begin, and after a win or draw.
        outcome:
          type: string
          enum:
          - win
          - draw
          - stalemate
          - unfinished
          description: 'win: one side is left. draw: none is. stalemate: nobody can harm anyone. unfinished: play on.'
          default: unfinished
        winner:
          type:
          - string
          - 'null'
          maxLength: 100
          description: The side that won.
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
          default: listed
        turn_order:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: The order of turns, once `order` or `arrange` has set it. Others go last.
        acted:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Who has had their turn this round; null if it is just those ahead of `turn`.
        combatants:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCombatantInput'
            - $ref: '#/components/schemas/StragimenCombatant'
          minItems: 2
          maxItems: 100
          description: Everyone. By default they act in this order.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
      required:
      - combatants
      additionalProperties: false
    StragimenSettingEntry:
      type: object
      description: What a setting's characters are drawn from. Any sheet may use any setting's entries.
      properties:
        name:
          type: string
          enum:
          - fantasy
          - sci_fi
          description: The setting.
        backgrounds:
          type: array
          items:
            $ref: '#/components/schemas/StragimenBackground'
          description: Its Backgrounds.
        items:
          type: array
          items:
            $ref: '#/components/schemas/StragimenItem'
          description: Its gear.
        foes:
          type: array
          items:
            $ref: '#/components/schemas/FoeEntry'
          description: Its part of the bestiary, roughly from weakest to strongest.
        trades:
          type: array
          items:
            type: string
          description: The trades of its townsfolk.
      required:
      - name
      - backgrounds
      - items
      - foes
      - trades
    StragimenSheetResult:
      type: object
      description: A sheet after a change that needs no dice.
      properties:
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: What changed.
      required:
      - character
      - text
    StragimenSimulateCall:
      type: object
      description: An encounter to play out many times.
      properties:
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: Stop as unfinished after this many more rounds.
          default: 100
        until:
          anyOf:
          - $ref: '#/components/schemas/UntilInput'
          - $ref: '#/components/schemas/Until'
          - type: 'null'
          description: 'Stop as unfinished sooner: at a loss, or at someone''s turn.'
        fights:
          type: integer
          minimum: 1
          maximum: 10000
          description: How many fights to run, work allowing.
          default: 1000
        encounter:
          anyOf:
          - $ref: '#/components/schemas/StragimenEncounterInput'
          - $ref: '#/components/schemas/StragimenEncounter'
          description: The encounter as it stands, with whose turn it is.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required:
      - encounter
      additionalProperties: false
    StragimenSimulateReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/Simulation'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    StragimenSleepCall:
      type: object
      description: One character's night.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Whose night it is.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    StragimenSleepRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenHealResult'
        type: object
    StragimenSpell:
      type: object
      description: A spell or manifestation. The name is enough for the catalogue's; for your own, say what it does.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Such as Fire 2.
        tree:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Its tree. Default: the name, less any number at its end.'
        rank:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 99
          description: 'Its place in the tree. Default: the name''s number, or 1.'
        range:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: In feet; 0 is touch, and null leaves it to the game master.
        area:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Feet across. Only a spell with an area takes several targets.
        damage:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Damage to each target.
        heals:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: HP restored to each living target.
        undead_damage:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Damage to an undead target, in place of `damage`.
        undead_only:
          type:
          - boolean
          - 'null'
          description: Whether it passes over the living.
        flee_die:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 20
          description: Targets flee for one roll of a die with this many sides, in rounds.
        levitates:
          type:
          - boolean
          - 'null'
          description: Whether it holds a load until the caster is hurt.
        save:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: The stat that an unwilling target saves with.
        on_save:
          anyOf:
          - type: string
            enum:
            - halves
            - negates
            - notices
          - type: 'null'
          description: 'What a save does. Default: halves for a spell that deals damage, else negates.'
        description:
          type:
          - string
          - 'null'
          maxLength: 300
          description: What it does, in words.
      required:
      - name
      - tree
      - rank
      - range
      - area
      - damage
      - heals
      - undead_damage
      - undead_only
      - flee_die
      - levitates
      - save
      - on_save
      - description
    StragimenSpellInput:
      type: object
      description: A spell or manifestation. The name is enough for the catalogue's; for your own, say what it does.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Such as Fire 2.
        tree:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Its tree. Default: the name, less any number at its end.'
        rank:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 99
          description: 'Its place in the tree. Default: the name''s number, or 1.'
        range:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: In feet; 0 is touch, and null leaves it to the game master.
        area:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Feet across. Only a spell with an area takes several targets.
        damage:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Damage to each target.
        heals:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: HP restored to each living target.
        undead_damage:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Damage to an undead target, in place of `damage`.
        undead_only:
          type:
          - boolean
          - 'null'
          description: Whether it passes over the living.
        flee_die:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 20
          description: Targets flee for one roll of a die with this many sides, in rounds.
        levitates:
          type:
          - boolean
          - 'null'
          description: Whether it holds a load until the caster is hurt.
        save:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: The stat that an unwilling target saves with.
        on_save:
          anyOf:
          - type: string
            enum:
            - halves
            - negates
            - notices
          - type: 'null'
          description: 'What a save does. Default: halves for a spell that deals damage, else negates.'
        description:
          type:
          - string
          - 'null'
          maxLength: 300
          description: What it does, in words.
      required:
      - name
      additionalProperties: false
    StragimenStabiliseCall:
      type: object
      description: An ally's first aid.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who is dying.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    StragimenStabiliseRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenSheetResult'
        type: object
    StragimenStart:
      type: object
      description: Who fights, and by which house rules.
      properties:
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCombatant'
          minItems: 2
          maxItems: 100
          description: Everyone. By default they act in this order.
        house_rules:
          $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
      required:
      - combatants
      - house_rules
      - order
    StragimenStartCall:
      type: object
      description: Who fights, and by which house rules.
      properties:
        combatants:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCombatantInput'
            - $ref: '#/components/schemas/StragimenCombatant'
          minItems: 2
          maxItems: 100
          description: Everyone. By default they act in this order.
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        order:
          type: string
          enum:
          - listed
          - alternating
          - rolled
          description: 'How turn order is decided: as listed, one from each side in turn, or by a die each, rolled once.'
          default: listed
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - combatants
      additionalProperties: false
    StragimenStartRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenPlayed'
        type: object
    StragimenSwing:
      type: object
      description: How an attack is made. Unless told otherwise it uses the first weapon and combat Background.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'The stat to attack with. Default: the better of strength and agility.'
        unarmed:
          type: boolean
          description: Use no weapon. `tool` may still name any other Tool.
        untrained:
          type: boolean
          description: Do not use a combat Background unless `background` names one.
        no_defence:
          type: boolean
          description: Skip the save that the `defence` house rule would allow.
      required:
      - background
      - tool
      - tool_on_site
      - magic_point
      - ally
      - circumstance
      - modifier
      - stat
      - unarmed
      - untrained
      - no_defence
    StragimenSwingInput:
      type: object
      description: How an attack is made. Unless told otherwise it uses the first weapon and combat Background.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
          default: false
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
          default: false
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
          default: false
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
          default: 0
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'The stat to attack with. Default: the better of strength and agility.'
        unarmed:
          type: boolean
          description: Use no weapon. `tool` may still name any other Tool.
          default: false
        untrained:
          type: boolean
          description: Do not use a combat Background unless `background` names one.
          default: false
        no_defence:
          type: boolean
          description: Skip the save that the `defence` house rule would allow.
          default: false
      required: []
      additionalProperties: false
    StragimenTactics:
      type: object
      description: How a combatant plays its turns in `fight`, `simulate` and the action auto.
      properties:
        target:
          type: string
          enum:
          - focus
          - weakest
          - random
          - named
          description: 'Whom to attack: the first enemy listed, the one nearest to falling, any, or `target_name`.'
        target_name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: An enemy to attack before any other.
        attack:
          $ref: '#/components/schemas/StragimenSwing'
          description: The stat, Background, Tool and circumstance of its attacks.
        magic_points:
          type: string
          enum:
          - auto
          - spells
          - dice
          - reserve
          description: 'What to spend them on. auto: spells if it knows one that is of use in a fight, else dice.'
        use_items:
          type: boolean
          description: Whether to use items that harm, heal or rout.
        heal_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Heal itself or an ally at this many HP or fewer; null never heals.
        stabilise:
          type: string
          enum:
          - urgent
          - at_once
          - never
          description: 'When to stabilise a dying ally. urgent: when one more failure would kill.'
        help:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: An ally to help, in place of attacking.
        lucky:
          type: string
          enum:
          - sparing
          - death_saves
          - freely
          - never
          description: 'sparing: reroll failures, but keep the last use for a fatal death save. death_saves: keep every use
            for that. freely: keep none back.'
        area_foes:
          type: integer
          minimum: 0
          maximum: 100
          description: How many foes an area of damage catches.
        area_allies:
          type: integer
          minimum: 0
          maximum: 100
          description: How many of its own side that area catches too, itself last.
        finish:
          type: boolean
          description: Whether fallen foes who make death saves are still targets.
        flee_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Flee at this many HP or fewer.
        surrender_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Give up at this many HP or fewer.
      required:
      - target
      - target_name
      - attack
      - magic_points
      - use_items
      - heal_at
      - stabilise
      - help
      - lucky
      - area_foes
      - area_allies
      - finish
      - flee_at
      - surrender_at
    StragimenTacticsInput:
      type: object
      description: How a combatant plays its turns in `fight`, `simulate` and the action auto.
      properties:
        target:
          type: string
          enum:
          - focus
          - weakest
          - random
          - named
          description: 'Whom to attack: the first enemy listed, the one nearest to falling, any, or `target_name`.'
          default: focus
        target_name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: An enemy to attack before any other.
        attack:
          anyOf:
          - $ref: '#/components/schemas/StragimenSwingInput'
          - $ref: '#/components/schemas/StragimenSwing'
          description: The stat, Background, Tool and circumstance of its attacks.
        magic_points:
          type: string
          enum:
          - auto
          - spells
          - dice
          - reserve
          description: 'What to spend them on. auto: spells if it knows one that is of use in a fight, else dice.'
          default: auto
        use_items:
          type: boolean
          description: Whether to use items that harm, heal or rout.
          default: true
        heal_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Heal itself or an ally at this many HP or fewer; null never heals.
          default: 2
        stabilise:
          type: string
          enum:
          - urgent
          - at_once
          - never
          description: 'When to stabilise a dying ally. urgent: when one more failure would kill.'
          default: urgent
        help:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: An ally to help, in place of attacking.
        lucky:
          type: string
          enum:
          - sparing
          - death_saves
          - freely
          - never
          description: 'sparing: reroll failures, but keep the last use for a fatal death save. death_saves: keep every use
            for that. freely: keep none back.'
          default: sparing
        area_foes:
          type: integer
          minimum: 0
          maximum: 100
          description: How many foes an area of damage catches.
          default: 3
        area_allies:
          type: integer
          minimum: 0
          maximum: 100
          description: How many of its own side that area catches too, itself last.
          default: 0
        finish:
          type: boolean
          description: Whether fallen foes who make death saves are still targets.
          default: false
        flee_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Flee at this many HP or fewer.
        surrender_at:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Give up at this many HP or fewer.
      required: []
      additionalProperties: false
    StragimenTest:
      type: object
      description: A save, a skill test or research.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: Who rolls.
        kind:
          type: string
          enum:
          - skill
          - save
          - research
          description: A save is one die; the others roll a pool.
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: The stat tested. Research defaults to mental_acuity.
        required_successes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
          description: Successes that the game master demands; the result says if they were met.
      required:
      - background
      - tool
      - tool_on_site
      - magic_point
      - ally
      - circumstance
      - modifier
      - character
      - kind
      - stat
      - required_successes
    StragimenTestCall:
      type: object
      description: A save, a skill test or research.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
          default: false
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
          default: false
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
          default: false
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
          default: 0
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who rolls.
        kind:
          type: string
          enum:
          - skill
          - save
          - research
          description: A save is one die; the others roll a pool.
          default: skill
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: The stat tested. Research defaults to mental_acuity.
        required_successes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
          description: Successes that the game master demands; the result says if they were met.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      additionalProperties: false
    StragimenTestInput:
      type: object
      description: A save, a skill test or research.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
          default: false
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
          default: false
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
          default: false
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
          default: 0
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who rolls.
        kind:
          type: string
          enum:
          - skill
          - save
          - research
          description: A save is one die; the others roll a pool.
          default: skill
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: The stat tested. Research defaults to mental_acuity.
        required_successes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
          description: Successes that the game master demands; the result says if they were met.
      required:
      - character
      additionalProperties: false
    StragimenTestOdds:
      type: object
      description: How a test is likely to go.
      properties:
        dice:
          type: integer
          description: How many dice are rolled.
        target:
          type: integer
          description: The highest face that succeeds.
        success:
          $ref: '#/components/schemas/Exact'
          description: The chance of at least one success.
        met:
          anyOf:
          - $ref: '#/components/schemas/Exact'
          - type: 'null'
          description: The chance of `required_successes`, if it was given.
        degrees:
          anyOf:
          - $ref: '#/components/schemas/StragimenDegrees'
          - type: 'null'
          description: For a skill test, the chance of each degree.
        successes:
          type: array
          items:
            $ref: '#/components/schemas/Share'
          description: Each possible number of successes.
        mean_successes:
          $ref: '#/components/schemas/Exact'
          description: Successes on average.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - dice
      - target
      - success
      - met
      - degrees
      - successes
      - mean_successes
      - text
    StragimenTestOddsCall:
      type: object
      description: A save, a skill test or research.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
          default: false
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
          default: false
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
          default: false
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
          default: 0
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who rolls.
        kind:
          type: string
          enum:
          - skill
          - save
          - research
          description: A save is one die; the others roll a pool.
          default: skill
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: The stat tested. Research defaults to mental_acuity.
        required_successes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
          description: Successes that the game master demands; the result says if they were met.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
      required:
      - character
      additionalProperties: false
    StragimenTestOddsReply:
      type: object
      description: A query's answer. It is not stored or signed.
      properties:
        result:
          $ref: '#/components/schemas/StragimenTestOdds'
        seed:
          type: string
          description: The seed, if the query rolled dice.
      required:
      - result
    StragimenTestOutcome:
      type: object
      description: How a test went.
      properties:
        stat:
          type: string
          enum:
          - strength
          - agility
          - mental_acuity
          - magic
          description: The stat tested.
        target:
          type: integer
          description: The highest face that succeeds.
        bonus_dice:
          type: array
          items:
            type: string
          description: Where each die after the first came from.
        dice:
          type: array
          items:
            type: integer
          description: The faces.
        successes:
          type: integer
          description: How many succeeded, plus any from Brilliant.
        success:
          type: boolean
          description: Whether there was at least one success.
        degree:
          anyOf:
          - type: string
            enum:
            - failure
            - drawback
            - normal
            - critical
          - type: 'null'
          description: 'For a skill test: 0, 1, 2, or 3 and more successes.'
        met:
          type:
          - boolean
          - 'null'
          description: Whether `required_successes` was reached, if it was given.
        purchases:
          type: array
          items:
            $ref: '#/components/schemas/StragimenPurchase'
          description: 'For research: each way to spend the successes.'
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: The result with its working, for chat.
      required:
      - stat
      - target
      - bonus_dice
      - dice
      - successes
      - success
      - degree
      - met
      - purchases
      - character
      - text
    StragimenTestRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenTestResult'
        type: object
    StragimenTestReport:
      type: object
      description: The numbers of a test.
      properties:
        stat:
          type: string
          enum:
          - strength
          - agility
          - mental_acuity
          - magic
          description: The stat tested.
        target:
          type: integer
          description: The highest face that succeeds.
        bonus_dice:
          type: array
          items:
            type: string
          description: Where each die after the first came from.
        dice:
          type: array
          items:
            type: integer
          description: The faces.
        successes:
          type: integer
          description: How many succeeded, plus any from Brilliant.
        success:
          type: boolean
          description: Whether there was at least one success.
        degree:
          anyOf:
          - type: string
            enum:
            - failure
            - drawback
            - normal
            - critical
          - type: 'null'
          description: 'For a skill test: 0, 1, 2, or 3 and more successes.'
        met:
          type:
          - boolean
          - 'null'
          description: Whether `required_successes` was reached, if it was given.
        purchases:
          type: array
          items:
            $ref: '#/components/schemas/StragimenPurchase'
          description: 'For research: each way to spend the successes.'
      required:
      - stat
      - target
      - bonus_dice
      - dice
      - successes
      - success
      - degree
      - met
      - purchases
    StragimenTestResult:
      type: object
      description: How a test went, and whether Lucky may change that.
      properties:
        stat:
          type: string
          enum:
          - strength
          - agility
          - mental_acuity
          - magic
          description: The stat tested.
        target:
          type: integer
          description: The highest face that succeeds.
        bonus_dice:
          type: array
          items:
            type: string
          description: Where each die after the first came from.
        dice:
          type: array
          items:
            type: integer
          description: The faces.
        successes:
          type: integer
          description: How many succeeded, plus any from Brilliant.
        success:
          type: boolean
          description: Whether there was at least one success.
        degree:
          anyOf:
          - type: string
            enum:
            - failure
            - drawback
            - normal
            - critical
          - type: 'null'
          description: 'For a skill test: 0, 1, 2, or 3 and more successes.'
        met:
          type:
          - boolean
          - 'null'
          description: Whether `required_successes` was reached, if it was given.
        purchases:
          type: array
          items:
            $ref: '#/components/schemas/StragimenPurchase'
          description: 'For research: each way to spend the successes.'
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The sheet afterwards.
        text:
          type: string
          description: The result with its working, for chat.
        pending:
          anyOf:
          - $ref: '#/components/schemas/StragimenPending'
          - type: 'null'
          description: Set if a roller has Lucky left. The result stands unless this is sent to `lucky` for a reroll.
      required:
      - stat
      - target
      - bonus_dice
      - dice
      - successes
      - success
      - degree
      - met
      - purchases
      - character
      - text
      - pending
    StragimenTownsfolkCall:
      type: object
      description: Ordinary people to make.
      properties:
        count:
          type: integer
          minimum: 1
          maximum: 1000
          description: How many, children included.
          default: 1
        trades:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Trades that must be there, such as baker. The first households are theirs.
          default: []
        avoid_names:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10000
          description: Names in use, which nobody will be given.
          default: []
        setting:
          type: string
          enum:
          - fantasy
          - sci_fi
          description: Decides their trades, names and secrets.
          default: fantasy
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required: []
      additionalProperties: false
    StragimenTownsfolkRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenTownsfolkResult'
        type: object
    StragimenTownsfolkResult:
      type: object
      description: Ordinary people, household by household.
      properties:
        characters:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCharacter'
          description: Their sheets, each with a `persona`.
        text:
          type: string
          description: Their stat blocks, one to a line.
      required:
      - characters
      - text
    StragimenTradeCall:
      type: object
      description: A purchase or a sale.
      properties:
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: Who buys or sells.
        buy:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenItemInput'
            - $ref: '#/components/schemas/StragimenItem'
            - type: string
              description: Just its name.
          maxItems: 20
          description: What to buy.
          default: []
        sell:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: What to sell.
          default: []
        price:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: What is paid for all of it.
        force:
          type: boolean
          description: Allow an overfull pack, or a change of HP that reaches or starts from 0.
          default: false
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - price
      additionalProperties: false
    StragimenTradeRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenSheetResult'
        type: object
    StragimenTurn:
      type: object
      description: An action, with the encounter that it was taken in.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'The stat to attack with. Default: the better of strength and agility.'
        unarmed:
          type: boolean
          description: Use no weapon. `tool` may still name any other Tool.
        untrained:
          type: boolean
          description: Do not use a combat Background unless `background` names one.
        no_defence:
          type: boolean
          description: Skip the save that the `defence` house rule would allow.
        action:
          type: string
          enum:
          - attack
          - cast
          - use
          - test
          - help
          - stabilise
          - flee
          - surrender
          - pass
          - auto
          - release
          - damage
          - heal
          - join
          - start
          description: What to do. auto follows tactics. release, damage, heal, join and start take nobody's turn.
        combatant:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Who acts. Default: whose turn it is. Anyone else acts out of turn.'
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who is on the receiving end. An attack defaults to tactics.
        targets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Everyone inside a spell's area. One for undead only defaults to them all.
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'For cast: a spell on the sheet.'
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'For use: an item in the pack.'
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How far the spell must reach, in feet. If given, it is checked.
        willing:
          type: boolean
          description: The spell's targets do not resist, and so roll no save.
        object:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A thing without a sheet that the spell is aimed at.
        amount:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'For damage or heal: how much. Healing defaults to all.'
        kind:
          type: string
          enum:
          - skill
          - save
          - research
          description: A save is one die; the others roll a pool.
        required_successes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
          description: Successes that the game master demands; the result says if they were met.
        force:
          type: boolean
          description: 'For help: allow it without a fitting Background or Tool.'
        joining:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCombatant'
          maxItems: 100
          description: 'For join: who is added to the end of the order.'
        ask_lucky:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Those whose Lucky is never spent by tactics. A fight stops when they could use it.
        encounter:
          $ref: '#/components/schemas/StragimenScene'
          description: The encounter before the action.
      required:
      - background
      - tool
      - tool_on_site
      - magic_point
      - ally
      - circumstance
      - modifier
      - stat
      - unarmed
      - untrained
      - no_defence
      - action
      - combatant
      - target
      - targets
      - spell
      - item
      - distance
      - willing
      - object
      - amount
      - kind
      - required_successes
      - force
      - joining
      - ask_lucky
      - encounter
    StragimenTurnInput:
      type: object
      description: An action, with the encounter that it was taken in.
      properties:
        background:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Background on the sheet that applies.
        tool:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool in the pack that applies. One with `uses` loses one.
        tool_on_site:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A Tool that nobody carries, such as a library.
        magic_point:
          type: boolean
          description: Spend a Magic Point for a die.
          default: false
        ally:
          type: boolean
          description: An ally with a fitting Background or Tool helps.
          default: false
        circumstance:
          type: boolean
          description: Circumstances help. With an ally too, it is still one die.
          default: false
        modifier:
          type: integer
          minimum: -20
          maximum: 20
          description: The game master's change to the stat for this roll.
          default: 0
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - mental_acuity
            - magic
          - type: 'null'
          description: 'The stat to attack with. Default: the better of strength and agility.'
        unarmed:
          type: boolean
          description: Use no weapon. `tool` may still name any other Tool.
          default: false
        untrained:
          type: boolean
          description: Do not use a combat Background unless `background` names one.
          default: false
        no_defence:
          type: boolean
          description: Skip the save that the `defence` house rule would allow.
          default: false
        action:
          type: string
          enum:
          - attack
          - cast
          - use
          - test
          - help
          - stabilise
          - flee
          - surrender
          - pass
          - auto
          - release
          - damage
          - heal
          - join
          - start
          description: What to do. auto follows tactics. release, damage, heal, join and start take nobody's turn.
        combatant:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Who acts. Default: whose turn it is. Anyone else acts out of turn.'
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who is on the receiving end. An attack defaults to tactics.
        targets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Everyone inside a spell's area. One for undead only defaults to them all.
          default: []
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'For cast: a spell on the sheet.'
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'For use: an item in the pack.'
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How far the spell must reach, in feet. If given, it is checked.
        willing:
          type: boolean
          description: The spell's targets do not resist, and so roll no save.
          default: false
        object:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A thing without a sheet that the spell is aimed at.
        amount:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: 'For damage or heal: how much. Healing defaults to all.'
        kind:
          type: string
          enum:
          - skill
          - save
          - research
          description: A save is one die; the others roll a pool.
          default: skill
        required_successes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
          description: Successes that the game master demands; the result says if they were met.
        force:
          type: boolean
          description: 'For help: allow it without a fitting Background or Tool.'
          default: false
        joining:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCombatantInput'
            - $ref: '#/components/schemas/StragimenCombatant'
          maxItems: 100
          description: 'For join: who is added to the end of the order.'
          default: []
        ask_lucky:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Those whose Lucky is never spent by tactics. A fight stops when they could use it.
          default: []
        encounter:
          anyOf:
          - $ref: '#/components/schemas/StragimenSceneInput'
          - $ref: '#/components/schemas/StragimenScene'
          description: The encounter before the action.
      required:
      - action
      - encounter
      additionalProperties: false
    StragimenUse:
      type: object
      description: Using an item. One that heals, with no target named, heals its user.
      properties:
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How far the spell must reach, in feet. If given, it is checked.
        willing:
          type: boolean
          description: The spell's targets do not resist, and so roll no save.
        object:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A thing without a sheet that the spell is aimed at.
        character:
          $ref: '#/components/schemas/StragimenCharacter'
          description: The caster or user.
        targets:
          type: array
          items:
            $ref: '#/components/schemas/StragimenCharacter'
          maxItems: 100
          description: One target, or everyone inside the area.
        on_self:
          type: boolean
          description: The caster or user is a target too.
        house_rules:
          $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        item:
          type: string
          minLength: 1
          maxLength: 100
          description: An item in the pack.
      required:
      - distance
      - willing
      - object
      - character
      - targets
      - on_self
      - house_rules
      - item
    StragimenUseCall:
      type: object
      description: Using an item. One that heals, with no target named, heals its user.
      properties:
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How far the spell must reach, in feet. If given, it is checked.
        willing:
          type: boolean
          description: The spell's targets do not resist, and so roll no save.
          default: false
        object:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A thing without a sheet that the spell is aimed at.
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: The caster or user.
        targets:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCharacterInput'
            - $ref: '#/components/schemas/StragimenCharacter'
          maxItems: 100
          description: One target, or everyone inside the area.
          default: []
        on_self:
          type: boolean
          description: The caster or user is a target too.
          default: false
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        item:
          type: string
          minLength: 1
          maxLength: 100
          description: An item in the pack.
        seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your own seed; an integer means its digits. The same request and seed give the same result.
        revision:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: object
            additionalProperties:
              type: integer
              minimum: 1
              maximum: 1000000
            maxProperties: 100
          - type: 'null'
          description: 'Refuse the call unless the rules are of this revision: a number, or a record''s `revisions`.'
        client_seed:
          anyOf:
          - type: string
            maxLength: 1000
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
          description: Your share of a trail's seed, which nobody can foresee. A query ignores it.
        commitment:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: 'For a joint roll: your own commitment, from `access` or your last record. A query ignores it.'
        faces:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          maxItems: 10000
          description: Physical dice, in draw order. A null, or the list's end, is rolled.
        label:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What the roll is for; signed with it.
        trail:
          type:
          - string
          - 'null'
          maxLength: 20
          pattern: ^(?:[0-9a-f]{20})$
          description: The trail to append to. A trail's token implies it.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Who rolls. Only the owner may name someone else.
        after:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^(?:[0-9a-f]{64})$
          description: Refuse the call unless this is still the trail's head.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: 'On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).'
          default: public
        keep:
          type: boolean
          description: In a campaign, keep the characters that this call makes.
          default: false
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: With `keep`, who plays them.
        screened:
          type:
          - boolean
          - 'null'
          description: 'Whether the characters made are behind the screen. Default: if they have no player.'
        view:
          type: boolean
          description: In a campaign, answer with the short view that players get.
          default: false
        refused:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: For a joint roll, how many of yours the service has seen and not recorded. Signed with it.
      required:
      - character
      - item
      additionalProperties: false
    StragimenUseInput:
      type: object
      description: Using an item. One that heals, with no target named, heals its user.
      properties:
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How far the spell must reach, in feet. If given, it is checked.
        willing:
          type: boolean
          description: The spell's targets do not resist, and so roll no save.
          default: false
        object:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A thing without a sheet that the spell is aimed at.
        character:
          anyOf:
          - $ref: '#/components/schemas/StragimenCharacterInput'
          - $ref: '#/components/schemas/StragimenCharacter'
          description: The caster or user.
        targets:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/StragimenCharacterInput'
            - $ref: '#/components/schemas/StragimenCharacter'
          maxItems: 100
          description: One target, or everyone inside the area.
          default: []
        on_self:
          type: boolean
          description: The caster or user is a target too.
          default: false
        house_rules:
          anyOf:
          - $ref: '#/components/schemas/StragimenHouseRulesInput'
          - $ref: '#/components/schemas/StragimenHouseRules'
          description: The table's house rules.
        item:
          type: string
          minLength: 1
          maxLength: 100
          description: An item in the pack.
      required:
      - character
      - item
      additionalProperties: false
    StragimenUseRecord:
      allOf:
      - $ref: '#/components/schemas/Record'
      - properties:
          result:
            $ref: '#/components/schemas/StragimenCastResult'
        type: object
    SystemInfo:
      type: object
      description: A game, or the dice roller.
      properties:
        name:
          type: string
          description: Its name in paths.
        title:
          type: string
          description: Its name in words.
        description:
          type: string
          description: What it is.
        revision:
          type: integer
          description: The revision of its rules.
        campaign:
          type: boolean
          description: Whether it can be played as a campaign.
        plain:
          type: boolean
          description: Whether it belongs to no game, so that any campaign may use it.
        operations:
          type: array
          items:
            $ref: '#/components/schemas/OperationInfo'
          description: What it can do.
      required:
      - name
      - title
      - description
      - revision
      - campaign
      - plain
      - operations
    Systems:
      type: object
      description: What this service can do.
      properties:
        version:
          type: string
          description: The release of dicetrail.
        systems:
          type: array
          items:
            $ref: '#/components/schemas/SystemInfo'
          description: Each system.
      required:
      - version
      - systems
    Tie:
      type: object
      description: What another character is to this one.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: The other character.
        relation:
          type: string
          minLength: 1
          maxLength: 40
          description: What the other is, such as spouse, employer or creditor.
        about:
          type:
          - string
          - 'null'
          maxLength: 200
          description: What a debt or a grudge is about, or what a friendship is like.
      required:
      - name
      - relation
      - about
    TieInput:
      type: object
      description: What another character is to this one.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: The other character.
        relation:
          type: string
          minLength: 1
          maxLength: 40
          description: What the other is, such as spouse, employer or creditor.
        about:
          type:
          - string
          - 'null'
          maxLength: 200
          description: What a debt or a grudge is about, or what a friendship is like.
      required:
      - name
      - relation
      additionalProperties: false
    Trail:
      type: object
      description: A gapless chain of records, as it stands.
      properties:
        name:
          type: string
          maxLength: 200
          description: What the table, campaign or client is called.
        allow_chosen_dice:
          type: boolean
          description: Whether players may pass `seed` or `faces`.
        game:
          type:
          - string
          - 'null'
          maxLength: 100
          description: For a campaign, the game that it keeps, such as 1x.
        id:
          type: string
          description: The trail's id.
        length:
          type: integer
          description: How many records it has.
        head:
          type: string
          description: The last proof's hash. Pass it as `after`.
        next_commitment:
          type:
          - string
          - 'null'
          description: The hash of the next server seed; null once closed.
        closed:
          type: boolean
          description: Whether it has been ended.
      required:
      - name
      - allow_chosen_dice
      - game
      - id
      - length
      - head
      - next_commitment
      - closed
    TrailPage:
      type: object
      description: Some of an API key's trails, oldest first.
      properties:
        trails:
          type: array
          items:
            $ref: '#/components/schemas/Trail'
          description: The trails.
        next_cursor:
          type:
          - string
          - 'null'
          description: Pass it as `cursor` for more; null at the end.
      required:
      - trails
      - next_cursor
    Until:
      type: object
      description: When to stop a fight early. Only those who are in it when the call begins can go out of it.
      properties:
        out:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Stop when any of these goes down or leaves.
        losses:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: Stop when this many have gone down or left.
        side:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Count only this side's losses. Alone, it means its first.
        turn_of:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Stop when it is the turn of any of these, or at once if it is now.
      required:
      - out
      - losses
      - side
      - turn_of
    UntilInput:
      type: object
      description: When to stop a fight early. Only those who are in it when the call begins can go out of it.
      properties:
        out:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Stop when any of these goes down or leaves.
          default: []
        losses:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: Stop when this many have gone down or left.
        side:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Count only this side's losses. Alone, it means its first.
        turn_of:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: Stop when it is the turn of any of these, or at once if it is now.
          default: []
      required: []
      additionalProperties: false
    View:
      type: object
      description: What everyone may see of a campaign's record. Its `result` and `writes` hold no secrets.
      properties:
        id:
          type: string
          description: Unguessable. Whoever has it may read what a spectator sees of this record.
        operation:
          type: string
          description: The operation, such as dice.roll.
        call:
          description: For a joint roll or a campaign's game, the call as it was made.
        result:
          description: The result, unless the call failed.
        error:
          $ref: '#/components/schemas/Failure'
          description: The failure, if the dice led to one.
        seed:
          type: string
          description: The seed of the dice. With `request`, it gives `result`.
        label:
          type: string
          description: What the roll was for.
        faces:
          type: array
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 2147483647
          description: The faces that the caller entered.
        server_seed:
          type: string
          description: On a trail, what the previous record committed to.
        roller_seed:
          type: string
          description: For a joint roll, what the roller's commitment hid.
        client_seed:
          type: string
          description: The caller's share of the seed.
        after:
          type: string
          description: The head of the trail that the caller had seen.
        writes:
          type: object
          additionalProperties: {}
          description: The campaign's values that changed, by key.
        acted_for:
          type: array
          items:
            type: string
          description: The players for whom the owner acted.
        read_hashes:
          type: object
          additionalProperties:
            type: string
          description: In a view, a hash of each open value that the call read.
        draws:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
              maximum: 9007199254740991
            minItems: 2
            maxItems: 2
          description: Every die in order, as [sides, face].
      required:
      - id
      - operation
      - read_hashes
    WaitingAsk:
      type: object
      description: An ask that waits.
      properties:
        ask:
          type: integer
          description: The index of its record.
        ask_hash:
          type: string
          description: Its record's `proof.hash`.
        asker:
          type:
          - string
          - 'null'
          description: The player who asks the owner; null if the owner asks.
        of:
          type: array
          items:
            type: string
          description: The players who have yet to roll.
        operation:
          type: string
          description: The operation that is asked for.
        request:
          description: Your request, or else the first. Null if it is behind the screen.
        open:
          type: array
          items:
            type: string
          description: The fields that the answerer fills in.
        visibility:
          type: string
          enum:
          - public
          - gm
          - blind
          description: Who will see each answer.
        at_once:
          type: boolean
          description: Whether it is a throw of the foes' dice that needs no tap.
        text:
          type: string
          description: The ask in words.
        record:
          description: Its signed record. Check that, and take the rest from it, before you roll.
      required:
      - ask
      - ask_hash
      - asker
      - of
      - operation
      - request
      - open
      - visibility
      - at_once
      - text
      - record
    WaitingAsksPage:
      type: object
      description: The asks that wait on a trail.
      properties:
        asks:
          type: array
          items:
            $ref: '#/components/schemas/WaitingAsk'
          description: The oldest first.
      required:
      - asks
