# How each type flies and lands. game/content/effect_art.py explains the fields.
Normal:
  colours: ["#f0d9a8", "#ffffff"]
  flight: [{shape: star, motion: straight, count: 4, size: 0.5, spin: 300}]
  impact:
    - {shape: pow, motion: pop, size: 1.1, stop: 0.6}
    - {shape: star, motion: burst, count: 6, size: 0.34, reach: 0.8, spin: 140}
Fire:
  colours: ["#ff6a2b", "#ffd447"]
  flight: [{shape: flame, motion: straight, count: 7, size: 0.7, aimed: true, angle: 180, reach: 0.1}]
  impact:
    - {shape: flame, motion: pop, size: 1.2, stop: 0.65}
    - {shape: flame, motion: rise, count: 10, size: 0.52, reach: 0.55}
Water:
  colours: ["#3fa4ff", "#d8f4ff"]
  flight: [{shape: drop, motion: lob, count: 9, size: 0.5, aimed: true, angle: 180, reach: 0.4}]
  impact:
    - {shape: pad, motion: swell, size: 1.7, y: 0.38}
    - {shape: splash, motion: pop, size: 1.2, stop: 0.7}
    - {shape: drop, motion: fountain, count: 10, size: 0.28, reach: 0.85, aimed: true, angle: 180}
Electric:
  colours: ["#ffe033", "#ffffff"]
  flight:
    - {shape: bolt, motion: lightning, size: 0.09, reach: 0.22}
    - {shape: sparkle, motion: straight, size: 0.6, spin: 300}
  impact:
    - {shape: fork, motion: flicker, size: 1.6, y: -0.4, stop: 0.75}
    - {shape: bolt, motion: burst, count: 7, size: 0.38, reach: 0.8, aimed: true, start: 0.15}
Grass:
  colours: ["#62d13f", "#dcff9e"]
  flight: [{shape: leaf, motion: weave, count: 7, size: 0.44, spin: 600, reach: 0.22}]
  impact:
    - {shape: leaf, motion: whirl, count: 11, size: 0.42, reach: 0.75, aimed: true}
Ice:
  colours: ["#8be9f7", "#ffffff"]
  flight:
    - {shape: snow, motion: weave, count: 5, size: 0.28, reach: 0.22}
    - {shape: shard, motion: straight, count: 2, size: 0.75, aimed: true}
  impact:
    - {shape: shard, motion: gather, count: 6, size: 0.55, reach: 0.8, aimed: true, stop: 0.4}
    - {shape: snow, motion: pop, size: 1.2, start: 0.15, stop: 0.9}
    - {shape: snow, motion: burst, count: 6, size: 0.26, reach: 0.85, start: 0.45}
Fighting:
  colours: ["#e8503c", "#fff3d9"]
  flight:
    - {shape: streak, motion: straight, count: 5, size: 0.6, aimed: true, reach: 0.2, colours: ["#fff3d9", "#ffffff"]}
    - {shape: fist, motion: straight, size: 0.7, aimed: true}
  impact:
    - {shape: pow, motion: barrage, count: 3, size: 1.0, reach: 0.3, colours: ["#ffd447", "#ffffff"]}
    - {shape: fist, motion: barrage, count: 3, size: 0.62, reach: 0.3}
Poison:
  colours: ["#bb55e0", "#f3ccff"]
  flight: [{shape: bubble, motion: lob, count: 6, size: 0.45, reach: 0.7}]
  impact:
    - {shape: splat, motion: pop, size: 1.15, stop: 0.7}
    - {shape: bubble, motion: rise, count: 9, size: 0.28, reach: 0.55, start: 0.15}
Ground:
  colours: ["#c98a45", "#f3d391"]
  flight: [{shape: spire, motion: burrow, count: 8, size: 0.6, y: 0.2}]
  impact:
    - {shape: crack, motion: pop, size: 1.7, y: 0.45}
    - {shape: spire, motion: erupt, count: 5, size: 0.95, reach: 0.52, y: 0.45}
    - {shape: rock, motion: fountain, count: 6, size: 0.16, reach: 0.9, start: 0.1}
Flying:
  colours: ["#eef4ff", "#8fa8f5"]
  flight:
    - {shape: feather, motion: weave, count: 5, size: 0.36, reach: 0.25, spin: 200}
    - {shape: crescent, motion: straight, count: 2, size: 0.75, aimed: true}
  impact:
    - {shape: gust, motion: sweep, count: 3, size: 1.0, reach: 0.6, stop: 0.8}
    - {shape: feather, motion: fountain, count: 6, size: 0.5, reach: 0.8, spin: 120, start: 0.15}
Psychic:
  colours: ["#ff5fa8", "#ffe6f3"]
  flight: [{shape: hoop, motion: straight, count: 6, size: 0.65}]
  impact:
    - {shape: ring, motion: swell, count: 3, size: 1.6}
    - {shape: eye, motion: pop, size: 0.9, stop: 0.9}
Bug:
  colours: ["#bdd12a", "#f4ffe0"]
  flight: [{shape: bug, motion: weave, count: 7, size: 0.4, reach: 0.3, aimed: true}]
  impact:
    - {shape: bug, motion: swarm, count: 8, size: 0.46, reach: 0.6, aimed: true}
Rock:
  colours: ["#a8977c", "#ded2b8"]
  flight: [{shape: rock, motion: lob, count: 3, size: 0.62, reach: 1.0, spin: 300}]
  impact:
    - {shape: puff, motion: erupt, count: 4, size: 0.45, reach: 0.55, y: 0.55, start: 0.25, colours: ["#ded2b8", "#ffffff"]}
    - {shape: rock, motion: drop, count: 5, size: 0.7, reach: 0.42, spin: 90}
Ghost:
  colours: ["#8a6be0", "#d6fff3"]
  flight: [{shape: wisp, motion: weave, count: 3, size: 0.62, reach: 0.3}]
  impact:
    - {shape: wisp, motion: orbit, count: 5, size: 0.4, reach: 0.65}
    - {shape: wisp, motion: swell, size: 1.4, y: -0.1, start: 0.1}
Dragon:
  colours: ["#5b62ff", "#6ff5e0"]
  flight:
    - {shape: orb, motion: weave, count: 9, size: 0.24, reach: 0.25, colours: ["#6ff5e0", "#ffffff"]}
    - {shape: comet, motion: straight, size: 0.95, aimed: true}
  impact:
    - {shape: comet, motion: burst, count: 6, size: 0.45, reach: 0.85, aimed: true, start: 0.25}
    - {shape: claw, motion: slash, size: 1.4, angle: 30, reach: 0.5, stop: 0.8}
Dark:
  colours: ["#8a6488", "#fff0f6"]
  flight: [{shape: crescent, motion: straight, count: 3, size: 0.8, spin: 800}]
  impact:
    - {shape: puff, motion: burst, count: 6, size: 0.38, reach: 0.8, start: 0.3}
    - {shape: jaw, motion: close, count: 2, size: 1.2, reach: 0.6}
Steel:
  colours: ["#a9bdd1", "#ffffff"]
  flight: [{shape: gear, motion: straight, count: 3, size: 0.58, spin: 400}]
  impact:
    - {shape: gear, motion: fountain, count: 5, size: 0.32, reach: 0.85, spin: 180, start: 0.2}
    - {shape: blade, motion: slash, size: 1.5, angle: 45, reach: 0.5, stop: 0.7}
    - {shape: blade, motion: slash, size: 1.5, angle: -45, reach: 0.5, start: 0.12, stop: 0.8}
Fairy:
  colours: ["#ff9fdc", "#ffffff"]
  flight:
    - {shape: sparkle, motion: weave, count: 8, size: 0.34, reach: 0.25, colours: ["#fff2a8", "#ffffff"]}
    - {shape: heart, motion: straight, size: 0.55}
  impact:
    - {shape: heart, motion: burst, count: 5, size: 0.42, reach: 0.65}
    - {shape: sparkle, motion: barrage, count: 9, size: 0.5, reach: 0.55, colours: ["#fff2a8", "#ffffff"]}
Typeless:
  colours: ["#c9c4ea", "#ffffff"]
  flight: [{shape: orb, motion: straight, count: 5, size: 0.42}]
  impact:
    - {shape: orb, motion: pop, size: 0.6, stop: 0.5}
    - {shape: streak, motion: burst, count: 10, size: 0.42, reach: 0.75, aimed: true}
