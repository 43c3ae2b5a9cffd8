# Species with a look of their own. A colour left out stays as drawn; an ornament left out is that of the first type.
Arbok: {figure: sockonda, coat: "#3f9a8a", trim: "#ffd23f"}
Azumarill: {figure: buoyo}
Bulbasaur: {figure: potling}
Caterpie: {figure: spoolip}
Charizard: {figure: hoardle}
Charmander: {figure: frizzard}
Chikorita: {figure: podlet}
Cubone: {figure: spadillo, coat: "#8fa0b0", trim: "#e2503c"}
Cyndaquil: {figure: kilnub}
Dratini: {figure: ripplisk, coat: "#ff6fb0", trim: "#7fe0ff"}
Drowzee: {figure: dozeloaf, coat: "#b98fd9", trim: "#ff8f5a"}
Eevee: {figure: acornet}
Ekans: {figure: sockonda}
Fennekin: {figure: wickit}
Froakie: {figure: lilypadre, coat: "#b9d94f"}
Gastly: {figure: lampurk}
Gengar: {figure: brolloo}
Geodude: {figure: geodozer}
Gible: {figure: hoardle, coat: "#d9b04a", trim: "#8f6fd9"}
Golbat: {figure: belfrit, coat: "#4fa88f", trim: "#d9dfe8"}
Grimer: {figure: oozle}
Growlithe: {figure: hearthound}
Gyarados: {figure: ripplisk}
Houndour: {figure: gruffian, ornament: Fire}
Jigglypuff: {figure: puffodil, trim: "#ffc96a", ornament: Fairy}
Koffing: {figure: fumigus}
Lapras: {figure: tugwhal}
Lucario: {figure: roninu}
Machop: {figure: jabalope}
Magnemite: {figure: tinkin}
Mankey: {figure: rumblo}
Mareep: {figure: knitling}
Meowth: {figure: tabbinet}
Mudkip: {figure: bowlfin}
Muk: {figure: oozle, coat: "#f0803c", trim: "#3f8fd9"}
Murkrow: {figure: pilfin}
Nidoking: {figure: dolmoo}
Oddish: {figure: blotcap}
Onix: {figure: archasp}
Pawniard: {figure: kettleguard, trim: "#3f9a6a", ornament: Steel}
Persian: {figure: tabbinet, coat: "#7f86a8", trim: "#d98fa8"}
Pidgey: {figure: postwing, ornament: Flying}
Pikachu: {figure: hampere}
Piplup: {figure: muffle}
Psyduck: {figure: paddleby}
Ralts: {figure: orbalisk}
Raticate: {figure: crumbit, coat: "#3560d0", trim: "#ffd23f"}
Rattata: {figure: crumbit}
Rhyhorn: {figure: bastilo, coat: "#b98f7a", trim: "#4f8fe0"}
Riolu: {figure: roninu, coat: "#d99a5a", trim: "#d9483b"}
Rowlet: {figure: hootome}
Sandshrew: {figure: spadillo}
Scyther: {figure: snippet}
Skuntank: {figure: whiffle, coat: "#cf6a2c", trim: "#c9f56f", ornament: Dark}
Sneasel: {figure: skatoat, ornament: Ice}
Snorlax: {figure: dozeloaf}
Snorunt: {figure: igloom}
Squirtle: {figure: snorkit}
Stunky: {figure: whiffle}
Swinub: {figure: tuskle}
Torchic: {figure: eggnite}
Torkoal: {figure: teatoise}
Totodile: {figure: tubgator}
Vulpix: {figure: wickit, coat: "#8f6ac9", trim: "#d9f6ff"}
Weezing: {figure: fumigus, coat: "#e0956a", trim: "#4fb8ff"}
Wobbuffet: {figure: tumblor}
Zubat: {figure: belfrit}
