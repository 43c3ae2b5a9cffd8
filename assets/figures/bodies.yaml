# The drawings in bodies/, measured in their own 256 x 256 pixels.
# face: x, y, radius of the token crop. anchor: x, y, width of the ornament.
# coat, trim: the drawn colour that a species may replace, then its shades.

acornet:  # a squirrel in an acorn cap
  face: [112, 112, 68]
  anchor: [112, 200, 34]
  coat: ["#c9743f", "#e7c0a8"]
  trim: ["#8a9a4a", "#636f35"]

archasp:  # a serpent built from a ruined column
  face: [128, 84, 76]
  anchor: [100, 220, 36]
  coat: ["#d9b982", "#9c855e", "#eee0c6"]
  trim: ["#6fbf5a"]

arcpinch:  # a crab with an arc between its claws
  face: [128, 148, 76]
  anchor: [128, 204, 38]
  coat: ["#3d86f5", "#2a62c9"]
  trim: ["#f09a4a"]

bastilo:  # a rhino that is a small castle
  face: [128, 146, 78]
  anchor: [128, 76, 36]
  coat: ["#a0a8b9"]
  trim: ["#e2503c"]

belfrit:  # a bat that is a bell
  face: [128, 104, 68]
  anchor: [128, 183, 34]
  coat: ["#9a6f5f", "#6f5044"]
  trim: ["#f0b63f"]

blotcap:  # a dripping ink-cap mushroom
  face: [128, 146, 80]
  anchor: [160, 68, 48]
  coat: ["#22b3a0", "#1f7f78"]
  trim: ["#eaff8f"]

bowlfin:  # a fish that walks its own bowl
  face: [128, 128, 78]
  anchor: [128, 214, 32]
  coat: ["#ff9a5a"]
  trim: ["#ffe08a"]

brolloo:  # an umbrella ghost
  face: [128, 108, 76]
  anchor: [128, 66, 38]
  coat: ["#4a5cc4"]
  trim: ["#8ff5e4"]

buoyo:  # a pufferfish in a life ring
  face: [128, 128, 78]
  anchor: [128, 198, 38]
  coat: ["#ff9fb4"]
  trim: ["#1f9be0"]

crumbit:  # a mouse in a thimble, with its cheese
  face: [128, 116, 74]
  anchor: [162, 186, 34]
  coat: ["#a89c94"]
  trim: ["#e2606f"]

dolmoo:  # an ox under a cairn
  face: [128, 156, 76]
  anchor: [128, 96, 40]
  coat: ["#a67c52", "#c59c68", "#8d6b4b", "#6f5238"]
  trim: ["#74b84e"]

dozeloaf:  # a big bear that carries its pillow
  face: [128, 92, 74]
  anchor: [186, 178, 38]
  coat: ["#b9855a", "#e0c8b4"]
  trim: ["#6c8fe0"]

eggnite:  # a chick with a fuse, still in its egg cup
  face: [128, 102, 70]
  anchor: [128, 186, 36]
  coat: ["#77718f", "#565167"]
  trim: ["#e2503c"]

frizzard:  # a frilled lizard with a match
  face: [128, 96, 80]
  anchor: [128, 198, 34]
  coat: ["#c9446a", "#91314c"]
  trim: ["#4fc9b8", "#399184", "#b0e7de"]

fumigus:  # a stink cloud with a peg on its nose
  face: [128, 112, 80]
  anchor: [186, 166, 38]
  coat: ["#b5c96a", "#82914c", "#dee7bb"]
  trim: ["#e2704f"]

geodozer:  # a cracked geode on stubby legs
  face: [128, 134, 88]
  anchor: [192, 182, 34]
  coat: ["#c47a5a", "#8d5841"]
  trim: ["#5fe3c1", "#b7f2e3"]

gruffian:  # a bulldog in a flat cap
  face: [128, 104, 76]
  anchor: [128, 200, 36]
  coat: ["#8a8fa8", "#636779", "#cacdd7"]
  trim: ["#e2503c", "#a33a2b"]

hampere:  # a hamster that lights a bulb
  face: [128, 128, 78]
  anchor: [128, 210, 40]
  coat: ["#35c2c0", "#268c8a"]
  trim: ["#ffe14a"]

hearthound:  # a rescue dog with a brazier for a keg
  face: [128, 96, 76]
  anchor: [196, 214, 36]
  coat: ["#a8623f", "#79472d", "#d8b8a8"]
  trim: ["#e63946"]

hoardle:  # a dragon sitting on its coins
  face: [128, 88, 72]
  anchor: [128, 178, 36]
  coat: ["#b5384f", "#822839"]
  trim: ["#ffb35a", "#ffddb4"]

hootome:  # an owl perched on its books
  face: [128, 96, 74]
  anchor: [128, 168, 34]
  coat: ["#8f7ac0", "#67588a", "#cdc3e2"]
  trim: ["#3f9a6a"]

igloom:  # something shy that lives in an igloo
  face: [128, 168, 82]
  anchor: [128, 102, 38]
  coat: ["#d9f0ff"]
  trim: ["#ff7f6a"]

inkwick:  # an octopus in an inkwell
  face: [128, 90, 70]
  anchor: [128, 208, 38]
  coat: ["#e07f9a", "#a15b6f"]
  trim: ["#5a62b0"]

jabalope:  # a boxing jackalope
  face: [128, 104, 64]
  anchor: [128, 176, 36]
  coat: ["#d9a066"]
  trim: ["#e63946"]

kettleguard:  # a knight in a kettle, with a lid and a fork
  face: [128, 106, 72]
  anchor: [54, 186, 40]
  coat: ["#b5c0d4", "#828a99"]
  trim: ["#e2503c"]

kilnub:  # a toad that is a kiln
  face: [128, 128, 86]
  anchor: [204, 206, 40]
  coat: ["#df6242", "#b8452f", "#ffb07a"]
  trim: ["#77718f", "#59546f"]

knitling:  # a sheep that is a ball of yarn
  face: [128, 128, 74]
  anchor: [128, 202, 34]
  coat: ["#7fd0c0", "#5b968a", "#c5eae2"]
  trim: ["#6a6490"]

lampurk:  # a wisp that haunts an oil lamp
  face: [128, 90, 74]
  anchor: [128, 219, 32]
  coat: ["#9fe0d9"]
  trim: ["#e0a93f"]

lilypadre:  # a frog under a lily-pad hat
  face: [128, 112, 78]
  anchor: [128, 200, 38]
  coat: ["#7fc9c0"]
  trim: ["#5fb04a", "#447f35"]

mothley:  # a moth with patchwork wings
  face: [128, 106, 64]
  anchor: [128, 192, 30]
  coat: ["#e6c9a8"]
  trim: ["#7f8fe8", "#5b67a7"]

muffle:  # a penguin in earmuffs
  face: [128, 100, 76]
  anchor: [128, 196, 40]
  coat: ["#5f5a66"]
  trim: ["#ff7f9a"]

oozle:  # a slime climbing out of its paint tin
  face: [128, 108, 76]
  anchor: [128, 218, 36]
  coat: ["#8fd13f", "#cdeaa8"]
  trim: ["#d05fb8"]

orbalisk:  # a sprite in a crystal ball
  face: [128, 112, 76]
  anchor: [128, 212, 34]
  coat: ["#b99af0", "#856fad", "#e0d2f8"]
  trim: ["#ffc94a"]

paddleby:  # a duck dressed for rain
  face: [128, 96, 72]
  anchor: [128, 188, 34]
  coat: ["#f4f0e6"]
  trim: ["#e2503c"]

pilfin:  # a pickpocket finch
  face: [126, 116, 74]
  anchor: [126, 186, 40]
  coat: ["#4b5578"]
  trim: ["#d8394e"]

podlet:  # three peas in a pod
  face: [128, 126, 62]
  anchor: [214, 84, 42]
  coat: ["#2f9f4c", "#17512f", "#2f8f46"]
  trim: ["#c9f56f", "#b7ec62"]

postwing:  # a pigeon that carries the post
  face: [128, 96, 70]
  anchor: [106, 192, 36]
  coat: ["#a9b0c9"]
  trim: ["#3a6fd0", "#2a5096"]

potling:  # a sapling that walks in its pot
  face: [128, 124, 74]
  anchor: [128, 212, 34]
  coat: ["#6fbf5a", "#508a41"]
  trim: ["#ff8fb0"]

puffodil:  # a dandelion-clock fairy
  face: [128, 108, 78]
  anchor: [128, 202, 34]
  coat: ["#fff0f5", "#b8adb0"]
  trim: ["#ff9ac1"]

ripplisk:  # a sea serpent in a paper boat hat
  face: [104, 92, 70]
  anchor: [104, 180, 32]
  coat: ["#3fb09a", "#2d7f6f", "#a9dbd1"]
  trim: ["#ff8f7a"]

rockaneigh:  # a rocking horse
  face: [128, 92, 72]
  anchor: [128, 180, 36]
  coat: ["#e6d9c4", "#f4eee4"]
  trim: ["#d95f8f"]

roninu:  # a wandering wolf with a staff
  face: [128, 96, 70]
  anchor: [128, 196, 32]
  coat: ["#9aa0b0"]
  trim: ["#3f9a6a"]

rumblo:  # a masked wrestling monkey
  face: [128, 96, 70]
  anchor: [128, 198, 36]
  coat: ["#b9763f", "#e0c1a8"]
  trim: ["#2fb5a8"]

skatoat:  # a stoat on ice skates
  face: [128, 80, 66]
  anchor: [126, 178, 34]
  coat: ["#f0ecf5"]
  trim: ["#3fa58f", "#a9d6cc"]

skeetle:  # a needle-nosed gnat
  face: [128, 108, 62]
  anchor: [128, 204, 34]
  coat: ["#b5d930", "#3c5a2a"]
  trim: ["#ff5d8f", "#ffd7e2"]

snippet:  # a mantis barber with scissors
  face: [128, 84, 66]
  anchor: [128, 184, 32]
  coat: ["#d9c04a", "#9c8a35"]
  trim: ["#e2506f"]

snorkit:  # a turtle with a snorkel
  face: [132, 100, 72]
  anchor: [128, 196, 42]
  coat: ["#5fc48f", "#448d67"]
  trim: ["#ff8a4a"]

sockonda:  # a snake that is a striped sock
  face: [124, 82, 68]
  anchor: [146, 156, 32]
  coat: ["#e2606f"]
  trim: ["#fff1d1"]

spadillo:  # an armadillo with a hard hat and a spade
  face: [122, 108, 70]
  anchor: [122, 200, 38]
  coat: ["#b9785a", "#855641", "#e0c2b4"]
  trim: ["#ffb03a"]

spoolip:  # a grub that spins its own spool
  face: [112, 92, 70]
  anchor: [112, 188, 36]
  coat: ["#f0a04a", "#ad7335"]
  trim: ["#5f8fe0", "#b7cdf0"]

tabbinet:  # a cat that will not leave its box
  face: [128, 104, 76]
  anchor: [128, 210, 44]
  coat: ["#f0994a", "#ad6e35"]
  trim: ["#c9a06a", "#91734c"]

teatoise:  # a tortoise whose shell is a teapot
  face: [128, 150, 76]
  anchor: [128, 90, 38]
  coat: ["#c9b06a", "#917f4c"]
  trim: ["#4fa0c9"]

tinkin:  # a wind-up tin robot
  face: [128, 92, 74]
  anchor: [128, 184, 38]
  coat: ["#d98f5a"]
  trim: ["#5ff2c9"]

tubgator:  # an alligator in its bath
  face: [128, 96, 72]
  anchor: [128, 202, 38]
  coat: ["#6fae4a"]
  trim: ["#ff9fb4"]

tugwhal:  # a whale that is a tugboat
  face: [128, 152, 88]
  anchor: [128, 104, 36]
  coat: ["#6c8fd0"]
  trim: ["#e2503c"]

tumblor:  # a roly-poly doll with a mirror
  face: [128, 88, 66]
  anchor: [128, 196, 38]
  coat: ["#d95f6f"]
  trim: ["#ffd86b"]

tuskle:  # a boar in a barrel
  face: [128, 130, 76]
  anchor: [128, 214, 30]
  coat: ["#8f7a8a", "#675863"]
  trim: ["#c98a4b", "#916336"]

whiffle:  # a skunk with a bottle of scent
  face: [112, 122, 68]
  anchor: [112, 204, 32]
  coat: ["#5f6f8f"]
  trim: ["#ff9fc4", "#ffd4e4"]

wickit:  # a fox with a candle on its head
  face: [122, 122, 76]
  anchor: [122, 200, 34]
  coat: ["#d9483b"]
  trim: ["#ffe9b8"]
