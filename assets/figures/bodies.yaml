# The drawings in bodies/, measured in their own 256 x 256 pixels.
# face: x, y, radius of the token crop. anchor: x, y, width of the ornament.
# coat, trim: the drawn colour that a species may replace, then its shades.

arcpinch:  # a crab with an arc between its claws
  face: [128, 148, 76]
  anchor: [128, 204, 38]
  coat: ["#3d86f5", "#2a62c9"]
  trim: ["#f09a4a"]

blotcap:  # a dripping ink-cap mushroom
  face: [128, 146, 80]
  anchor: [160, 68, 48]
  coat: ["#22b3a0", "#1f7f78"]
  trim: ["#eaff8f"]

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

dolmoo:  # an ox under a cairn
  face: [128, 156, 76]
  anchor: [128, 96, 40]
  coat: ["#a67c52", "#c59c68", "#8d6b4b", "#6f5238"]
  trim: ["#74b84e"]

jabalope:  # a boxing jackalope
  face: [128, 104, 64]
  anchor: [128, 176, 36]
  coat: ["#d9a066"]
  trim: ["#e63946"]

kilnub:  # a toad that is a kiln
  face: [128, 128, 86]
  anchor: [204, 206, 40]
  coat: ["#df6242", "#b8452f", "#ffb07a"]
  trim: ["#77718f", "#59546f"]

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

skeetle:  # a needle-nosed gnat
  face: [128, 108, 62]
  anchor: [128, 204, 34]
  coat: ["#b5d930", "#3c5a2a"]
  trim: ["#ff5d8f", "#ffd7e2"]
