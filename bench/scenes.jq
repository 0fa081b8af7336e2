# The scenes of bench/run. $scene names one, and $n is 1 for its usual size or 10.

def turrets($count; $every):
  { enemies: { fountain: { like: "scout", health: 1e6, fire: { pattern: "ring", every: $every } } },
    waves: [{ groups: [{ enemy: "fountain", count: $count, every: 0, path: "hold", x: 110, stepX: (600 / $count), y: 200 }] }] };

def swarm($pattern):
  turrets(20; 0.5) + { patterns: { ring: ({ bullet: "orb", count: (13 * $n), spread: 360, speed: 120, spin: 7 } + $pattern) } };

def fullFire: { ship: { loadouts: [{ guns: 15, rate: 15, sidearms: 1, drone: 1 }] } };

# A steady rain of enemies that each die at once.
def rain($enemy; $x):
  { enemies: { drop: ({ like: "scout", fire: null, health: 0.1 } + $enemy) },
    waves: [{ groups: [range(5) | { enemy: "drop", count: 4000, every: (1 / $n), delay: (. / 5), path: "hold", x: (400 + $x * (. - 2)), y: (300 + 60 * .) }] }] };

def repeated($across; $down): [range($down) as $_ | .[] * $across];

def deck:
  [ "     d                        ", "                              ", "              g               ",
    "        ====                  ", "                              ", "   ====                       ",
    "                              ", "                              ", " C          s      t       h  ",
    "#######   ####################", "#######^^^####################", "##############################" ]
  | repeated(10 * $n; 2) | .[20] |= "L" + .[1:-1] + "E";

def board:
  [ "#####..#####", "#..........#", "#.o.....s..#", "#.o..~~....#", "#....~~.o..#", "............",
    "...w........", "#......oo..#", "#.+........#", "#....p...g.#", "#..........#", "#####..#####" ]
  | if $n == 1 then repeated(3; 1) else repeated(10; 3) end | .[1] |= "#EFS" + .[4:];

# Han characters that differ from line to line, with kana and hangul among them.
def cjk($line; $length):
  [range($length) | if . % 5 == 3 then 12353 + (. + $line) % 80 elif . % 11 == 7 then 44032 + . * 28 + $line else 19968 + (. * 37 + $line * 1201) % 20000 end] | implode;

if $scene == "straight" then swarm({})
elif $scene == "homing" then swarm({ homing: 25, homingFor: 2, life: 4 })
elif $scene == "curving" then swarm({ curve: 30, curveFor: 3 })
elif $scene == "rotated" then swarm({ bullet: "needle" })
elif $scene == "splitting" then swarm({ count: (4 * $n), split: { pattern: "shards", after: 1 } })
  | .patterns.shards = { bullet: "pellet", count: 4, spread: 360, aim: "forward", speed: 120 }
elif $scene == "formulas" then swarm({ speed: "110 + 40 * sin(90 * age + 360 * i / n)", curve: "25 * cos(120 * age + x)",
  size: "1 + 0.2 * sin(200 * age)", angle: "10 * sin(40 * t)" })
elif $scene == "tinted" then swarm({ bullet: "rice", hue: "360 * i / n + 7 * volley + x" })
elif $scene == "trails" then turrets(2 * $n; 2) + { patterns: { ring: { count: 6, spread: 360, spin: 17, speed: 130, life: 4,
  trail: 1.5, curve: "90 * cos(90 * age)", curveFor: 4, hue: "x + 20 * i" } } }
elif $scene == "pair" then swarm({}) + fullFire
elif $scene == "pounce" then swarm({}) + { scoring: { pounce: { meter: 1, radius: 2000 } } }
elif $scene == "mounts" then fullFire + { enemies: {
    moon: { like: "scout", health: 1e6, fire: { pattern: { aim: "player", speed: 240 }, every: 2 } },
    planet: { like: "turret", health: 1e6, stay: 3600, fire: { pattern: { count: "parts", spread: 360, speed: 240 }, every: 2 },
              mounts: { enemy: "moon", y: 70, count: 10, orbit: 60, shields: true } } },
  waves: [{ groups: [{ enemy: "planet", count: (4 * $n), every: 0, path: "hold", x: "100 + 200 * (i % 4)", y: "120 + 50 * floor(i / 4)" }] }] }
elif $scene == "ground" then fullFire + {
  places: { city: { layers: [{ sprite: "beetrootCity", speed: 60 }] } },
  enemies: { bunker: { like: "turret", sprite: "beetrootCannon", ground: true, path: "straight", speed: 0, health: 3,
                       fire: { pattern: { aim: "player", speed: 240 }, every: 2 } } },
  waves: [{ place: "city", scroll: 180, groups: [{ enemy: "bunker", count: (200 * $n), every: (0.2 / $n), x: "40 + (i * 277) % 720" }] }] }
elif $scene == "cjk" then turrets(2; 2) + { patterns: { ring: {} } }
  | .waves[0].dialogue = [{ speaker: "Leo", text: "This line is up while the game launches." }, (range(15) | { speaker: cjk(. + 20; 3), text: cjk(.; 30 * $n) })]
elif $scene == "lasers" then turrets(2 * $n; 2) + { patterns: { ring: { count: 4, spread: 360, spin: 17, laser: { warn: 0.5, duration: 1.5, turn: 20 } } } }
elif $scene == "enemies" then fullFire + { enemies: { post: { like: "scout", fire: null, health: 1e6 } },
  waves: [{ groups: [range(20) | { enemy: "post", count: (10 * $n), every: 0, path: "hold", x: 40, stepX: (72 / $n), y: (60 + 28 * .) }] }] }
elif $scene == "particles" then rain({ fuse: 0.1 }; 140)
elif $scene == "text" then fullFire + rain({ hitbox: 4 }; 0)
elif $scene == "patrol" then { enemies: { types: "greebleLightFighter, greebleAce", limit: (20 * $n) }, objectives: [{ type: "OT_SURVIVE", description: "Last", targetValue: 999 }] }
elif $scene == "boarding" then { kind: "boarding", map: deck, objectives: [{ description: "Leave", targetName: "airlock" }] }
elif $scene == "tactics" then { kind: "tactics", map: board, tactics: { alertRange: 200 } }
else error("no scene " + $scene) end
