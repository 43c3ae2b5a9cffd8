# What happens to a figure, apart from a move's own type. game/content/effect_art.py explains the fields.
critical:
  colours: ["#ff4d5e", "#ffe95c"]
  impact:
    - {shape: streak, motion: burst, count: 12, size: 0.55, reach: 1.1, aimed: true, colours: ["#ffd447", "#ffffff"]}
    - {shape: blast, motion: pop, size: 1.6, stop: 0.65}
miss:
  colours: ["#c9c4ea", "#ffffff"]
  impact:
    - {shape: swoosh, motion: sweep, size: 1.35, reach: 0.55, y: -0.45, stop: 0.75}
    - {shape: puff, motion: pop, size: 0.42, x: 0.85, y: -0.4, start: 0.5}
immune:
  colours: ["#e4e1f5", "#ffffff"]
  impact: [{shape: barred, motion: pop, size: 1.05}]
evaded:
  colours: ["#5ff2ff", "#ffffff"]
  impact:
    - {shape: dashes, motion: sweep, size: 1.25, reach: 0.5}
    - {shape: puff, motion: erupt, count: 3, size: 0.36, reach: 0.25, x: -0.3, y: 0.58, colours: ["#fffaf0", "#c9c4ea"]}
clashed:
  colours: ["#ffd447", "#ffffff"]
  impact:
    - {shape: streak, motion: burst, count: 8, size: 0.34, reach: 0.85, aimed: true, start: 0.2}
    - {shape: sword, motion: slash, size: 1.4, angle: 40, reach: -0.6, colours: ["#b18cff", "#ffffff"]}
    - {shape: sword, motion: slash, size: 1.4, angle: -40, reach: -0.6, colours: ["#ff9a3d", "#ffffff"]}
    - {shape: sparkle, motion: pop, size: 0.6, start: 0.2, stop: 0.6}
shielded:
  colours: ["#4fb4f5", "#c4eeff"]
  impact:
    - {shape: ring, motion: pop, size: 1.4}
    - {shape: shield, motion: pop, size: 0.85}
heal:
  colours: ["#5fe3a1", "#ffffff"]
  impact:
    - {shape: pad, motion: swell, size: 1.4, y: 0.42}
    - {shape: plus, motion: rise, count: 7, size: 0.4, reach: 0.5}
rise:
  colours: ["#ffb23d", "#fff3d9"]
  impact: [{shape: arrow, motion: rise, count: 5, size: 0.5, reach: 0.5}]
fall:
  colours: ["#6f8dff", "#d8e2ff"]
  impact: [{shape: arrow, motion: sink, count: 5, size: 0.5, reach: 0.5, angle: 180}]
ailment:
  colours: ["#e39bff", "#ffffff"]
  impact:
    - {shape: spiral, motion: pop, size: 0.95, y: -0.15, spin: 400}
    - {shape: orb, motion: orbit, count: 4, size: 0.24, reach: 0.65, y: -0.15}
faint:
  colours: ["#ddd9ee", "#ffffff"]
  impact:
    - {shape: puff, motion: burst, count: 7, size: 0.6, reach: 0.5, y: 0.1, stop: 0.8}
    - {shape: star, motion: orbit, count: 4, size: 0.28, reach: 0.45, y: -0.4, start: 0.15, colours: ["#ffd447", "#ffffff"]}
coins:
  colours: ["#ffd447", "#fff3b8"]
  impact: [{shape: coin, motion: fountain, count: 8, size: 0.38, reach: 0.75}]
goal:
  colours: ["#ffd447", "#fff3b8"]
  impact:
    - {shape: ring, motion: swell, count: 2, size: 1.8, stop: 0.7}
    - {shape: confetti, motion: fountain, count: 8, size: 0.22, reach: 1.2, spin: 400, colours: ["#5ff2ff", "#ffffff"]}
    - {shape: confetti, motion: burst, count: 9, size: 0.22, reach: 1.1, spin: 400, colours: ["#ff7382", "#ffffff"]}
    - {shape: star, motion: burst, count: 5, size: 0.4, reach: 0.85, spin: 120, start: 0.15}
break:
  colours: ["#ffd447", "#fff3b8"]
  impact:
    - {shape: ring, motion: swell, count: 2, size: 2.2, stop: 0.7}
    - {shape: crack, motion: pop, size: 1.3, stop: 0.6}
    - {shape: shard, motion: burst, count: 10, size: 0.42, reach: 1.25, spin: 300, colours: ["#c9c4ea", "#ffffff"]}
    - {shape: confetti, motion: fountain, count: 8, size: 0.22, reach: 1.2, spin: 400}
arrive:
  colours: ["#5ff2ff", "#ffffff"]
  impact:
    - {shape: beam, motion: pop, size: 1.8, y: -0.25}
    - {shape: pad, motion: swell, count: 2, size: 1.5, y: 0.42}
    - {shape: sparkle, motion: sink, count: 6, size: 0.26, reach: 0.4}
