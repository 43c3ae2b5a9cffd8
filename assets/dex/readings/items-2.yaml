# Our readings of the community's Pokerole 2.0 items. docs/abilities.md explains each word.
items:
  Abomasite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Absolite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Aerodactylite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Aggronite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Alakazite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Aloraichium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Altarianite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Ampharosite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Amulet Coin: {no_battle_effect: true}
  Aspear Berry: {remedy: {cures: frozen}, triggers: {at: any_time, when: ailing frozen, effects: eat_berry}}
  Audinite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Banettite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Beedrillite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Berry Juice: {no_battle_effect: true}
  Big Camping Tent: {no_battle_effect: true}
  Blastoisinite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Blazikenite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Buginium Z: {triggers: {at: using, what: Bug, by_hand: true, times: 1}, permanent: true}
  Calcium: {no_battle_effect: true}
  Cameruptite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Camping Stove & Cookware: {no_battle_effect: true}
  Canned Meal: {no_battle_effect: true}
  Carbos: {no_battle_effect: true}
  Charizardite X: {triggers: {at: entering, by_hand: true}, permanent: true}
  Charizardite Y: {triggers: {at: entering, by_hand: true}, permanent: true}
  Cheri Berry: {remedy: {cures: paralysis}, triggers: {at: any_time, when: ailing paralysis, effects: eat_berry}}
  Chesto Berry: {remedy: {cures: sleep}, triggers: {at: any_time, when: ailing sleep, effects: eat_berry}}
  Compass: {no_battle_effect: true}
  Darkinium Z: {triggers: {at: using, what: Dark, by_hand: true, times: 1}, permanent: true}
  Dawn Stone: {no_battle_effect: true}
  Decidium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Diancite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Dragonium Z: {triggers: {at: using, what: Dragon, by_hand: true, times: 1}, permanent: true}
  Dusk Stone: {no_battle_effect: true}
  Eevium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Electrium Z: {triggers: {at: using, what: Electric, by_hand: true, times: 1}, permanent: true}
  Energy Powder: {remedy: {heals: 4, rationed: true}}
  Energy Root: {remedy: {heals: 14, rationed: true}}
  Fairium Z: {triggers: {at: using, what: Fairy, by_hand: true, times: 1}, permanent: true}
  Fightinium Z: {triggers: {at: using, what: Fighting, by_hand: true, times: 1}, permanent: true}
  Fire Stone: {no_battle_effect: true}
  Firium Z: {triggers: {at: using, what: Fire, by_hand: true, times: 1}, permanent: true}
  Fishing Rod: {no_battle_effect: true}
  Flyinium Z: {triggers: {at: using, what: Flying, by_hand: true, times: 1}, permanent: true}
  Fresh Water: {no_battle_effect: true}
  Galladite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Garchompite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Gardevoirite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Gengarite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Ghostium Z: {triggers: {at: using, what: Ghost, by_hand: true, times: 1}, permanent: true}
  Glalitite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Gourmet Food Can: {no_battle_effect: true}
  Grassium Z: {triggers: {at: using, what: Grass, by_hand: true, times: 1}, permanent: true}
  Greatball: {by_hand: The Storyteller rules on its use.}
  Grooming Kit: {no_battle_effect: true}
  Groundium Z: {triggers: {at: using, what: Ground, by_hand: true, times: 1}, permanent: true}
  Gyaradosite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Heal Powder: {remedy: {cures: any_status}}
  Heracronite: {triggers: {at: entering, by_hand: true}, permanent: true}
  High Performance Food Sack: {no_battle_effect: true}
  Houndoominite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Hp Up: {no_battle_effect: true}
  Icium Z: {triggers: {at: using, what: Ice, by_hand: true, times: 1}, permanent: true}
  Incinium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Inflatable Boat: {no_battle_effect: true}
  Iron: {no_battle_effect: true}
  Kangaskhanite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Kommonium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Latiasite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Latiosite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Leaf Stone: {no_battle_effect: true}
  Lemonade: {no_battle_effect: true}
  Light Ball: {modifiers: {of: stat, what: [strength, special], amount: 2, when: species Pikachu}}
  Lopunnite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Lucarionite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Lucky Egg: {no_battle_effect: true}
  Lucky Punch: {modifiers: {of: stat, what: strength, amount: 2, when: species Chansey/Blissey}}
  Lunalium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Lycanium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Manectite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Marshadium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Masterball: {by_hand: The Storyteller rules on its use.}
  Mawilite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Max Revive: {remedy: {heals: 99, revives: true}}
  Medichamite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Metagrossite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Mewnium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Mewtwonite X: {triggers: {at: entering, by_hand: true}, permanent: true}
  Mewtwonite Y: {triggers: {at: entering, by_hand: true}, permanent: true}
  Mimikium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Moomoo Milk: {no_battle_effect: true}
  Moon Stone: {no_battle_effect: true}
  Mountain Bike: {no_battle_effect: true}
  Normalium Z: {triggers: {at: using, what: Normal, by_hand: true, times: 1}, permanent: true}
  Pecha Berry: {remedy: {cures: any_poison}, triggers: {at: any_time, when: ailing any_poison, effects: eat_berry}}
  Pepper Spray Can: {by_hand: The Storyteller rules on its use.}
  Persim Berry: {remedy: {cures: confused}, triggers: {at: any_time, when: ailing confused, effects: eat_berry}}
  Pidgeotite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Piece of Accessory: {no_battle_effect: true}
  Pikanium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Pikashunium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Pinsirite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Poisonium Z: {triggers: {at: using, what: Poison, by_hand: true, times: 1}, permanent: true}
  Pokeball: {by_hand: The Storyteller rules on its use.}
  Pokedex: {no_battle_effect: true}
  Pokedex Upgrade: {no_battle_effect: true}
  Pokedolls: {by_hand: The Storyteller rules on its use.}
  Pokemon Costume: {no_battle_effect: true}
  Pokemon Dry Food Pack: {no_battle_effect: true}
  Pp Up: {no_battle_effect: true}
  Primarium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Protein: {no_battle_effect: true}
  Psychium Z: {triggers: {at: using, what: Psychic, by_hand: true, times: 1}, permanent: true}
  Rare Candy: {no_battle_effect: true}
  Rawst Berry: {remedy: {cures: [burn1, burn2]}, triggers: {at: any_time, when: ailing burn1/burn2, effects: eat_berry}}
  Razor Fang: {triggers: {at: hitting, when: attack, to: other, chance: 1, effects: {do: inflict, what: flinch}}}
  Regional Map: {no_battle_effect: true}
  Repel: {no_battle_effect: true}
  Revival Herb: {remedy: {heals: 99, revives: true}}
  Rockium Z: {triggers: {at: using, what: Rock, by_hand: true, times: 1}, permanent: true}
  Sablenite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Saddle: {no_battle_effect: true}
  Salamencite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Sceptilite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Scizorite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Sharpedonite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Shiny Stone: {no_battle_effect: true}
  Sled: {no_battle_effect: true}
  Sleeping Bag: {no_battle_effect: true}
  Slowbronite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Small Camping Tent: {no_battle_effect: true}
  Snorlium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Solganium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Steelium Z: {triggers: {at: using, what: Steel, by_hand: true, times: 1}, permanent: true}
  Steelixite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Stick: {modifiers: {of: keyword, what: high_critical, when: [attack, species Farfetch'd]}}
  Sun Stone: {no_battle_effect: true}
  Swampertite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Tapunium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Thick Club: {modifiers: {of: stat, what: strength, amount: 2, when: species Cubone/Marowak}}
  Thunder Stone: {no_battle_effect: true}
  Tyranitarite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Ultraball: {by_hand: The Storyteller rules on its use.}
  Ultranecrozium Z: {triggers: {at: entering, by_hand: true}, permanent: true}
  Venusaurite: {triggers: {at: entering, by_hand: true}, permanent: true}
  Water Stone: {no_battle_effect: true}
  Waterium Z: {triggers: {at: using, what: Water, by_hand: true, times: 1}, permanent: true}
  Zinc: {no_battle_effect: true}
