/* The sprites and sounds that the code uses by name. Data that lacks one gets it from the game's own data/, so a
 * new one needs only an entry here and a definition there. */
#pragma once

/* clang-format off */
#define BUILTIN_SPRITES(X) \
	X(SPRITE_FLAME, "shipFlame") X(SPRITE_HITBOX, "hitbox") X(SPRITE_FOCUS_RING, "focusRing") \
	X(SPRITE_SHIELD, "shield") X(SPRITE_ENEMY_SHIELD, "enemyShield") X(SPRITE_LASER, "laser") \
	X(SPRITE_LASER_FLARE, "laserFlare") X(SPRITE_POD_SIDEARMS, "podSidearms") X(SPRITE_POD_SHIELD, "podShield") \
	X(SPRITE_POD_DRONE, "podDrone") X(SPRITE_POD_SPEED, "podSpeed") X(SPRITE_POD_RATE, "podRate") \
	X(SPRITE_POD_GUNS, "podGuns") X(SPRITE_POD_POINTS, "podPoints") X(SPRITE_POD_BOMB, "podBomb") \
	X(SPRITE_POD_LIFE, "podLife") X(SPRITE_GEM, "gem") X(SPRITE_EXPLOSION, "explosion") \
	X(SPRITE_EXPLOSION_SMALL, "explosionSmall") X(SPRITE_SMOKE, "smoke") X(SPRITE_GLOW, "glow") \
	X(SPRITE_FLARE, "flare") X(SPRITE_SPARK, "spark") X(SPRITE_SHOCK_RING, "shockRing") X(SPRITE_DEBRIS, "debris") \
	X(SPRITE_MUZZLE, "muzzle") X(SPRITE_WARP, "warp") X(SPRITE_BOMB_CLAW, "bombClaw") X(SPRITE_STAR_DOT, "starDot") \
	X(SPRITE_STAR_STREAK, "starStreak") X(SPRITE_WARNING_STRIPE, "warningStripe") X(SPRITE_LOGO, "logo") \
	X(SPRITE_BOMB_ICON, "bombIcon") X(SPRITE_PIP, "pip") X(SPRITE_DISC, "disc") X(SPRITE_WEDGE, "wedge") \
	X(SPRITE_ARROW, "arrow") X(SPRITE_LEO, "leo") X(SPRITE_MITTENS, "mittens") X(SPRITE_ADMIRAL, "admiral") \
	X(SPRITE_CURVED_LASER, "curvedLaser") X(SPRITE_POUNCE_AURA, "pounceAura") X(SPRITE_POUNCE_GEM, "pounceGem") \
	X(SPRITE_BEACON, "beacon") X(SPRITE_PAW_ICON, "pawIcon")

#define BUILTIN_SOUNDS(X) \
	X(SOUND_SHOT, "shot") X(SOUND_HIT, "hit") X(SOUND_HIT_SHIELD, "hitShield") X(SOUND_BOSS_HIT, "bossHit") \
	X(SOUND_ENEMY_FIRE, "enemyFire") X(SOUND_ENEMY_FIRE_HEAVY, "enemyFireHeavy") X(SOUND_LASER_WARN, "laserWarn") \
	X(SOUND_LASER_FIRE, "laserFire") X(SOUND_EXPLODE_SMALL, "explodeSmall") X(SOUND_EXPLODE_MEDIUM, "explodeMedium") \
	X(SOUND_EXPLODE_LARGE, "explodeLarge") X(SOUND_ROCK_BREAK, "rockBreak") X(SOUND_SHIELD_BREAK, "shieldBreak") \
	X(SOUND_WARP_IN, "warpIn") X(SOUND_GRAZE, "graze") X(SOUND_GEM, "gem") X(SOUND_POD_DROP, "podDrop") \
	X(SOUND_POWER_UP, "powerUp") X(SOUND_POINTS, "points") X(SOUND_EXTRA_LIFE, "extraLife") \
	X(SOUND_CHAIN_UP, "chainUp") X(SOUND_CHAIN_LOST, "chainLost") X(SOUND_BOMB, "bomb") X(SOUND_SHIP_HIT, "shipHit") \
	X(SOUND_SHIP_DEATH, "shipDeath") X(SOUND_RESPAWN, "respawn") X(SOUND_WAVE_START, "waveStart") \
	X(SOUND_WAVE_CLEAR, "waveClear") X(SOUND_WARNING, "warning") X(SOUND_BOSS_PHASE, "bossPhase") \
	X(SOUND_BOSS_DEATH, "bossDeath") X(SOUND_TELEPORT, "teleport") X(SOUND_VICTORY, "victory") \
	X(SOUND_GAME_OVER, "gameOver") X(SOUND_COMMS, "comms") X(SOUND_MENU_MOVE, "menuMove") \
	X(SOUND_MENU_SELECT, "menuSelect") X(SOUND_MENU_BACK, "menuBack") X(SOUND_PAUSE, "pause") X(SOUND_REWIND, "rewind") \
	X(SOUND_POUNCE_READY, "pounceReady") X(SOUND_POUNCE, "pounce") X(SOUND_CASH_IN, "cashIn") \
	X(SOUND_POUNCE_END, "pounceEnd") X(SOUND_CHARGED, "charged") X(SOUND_TALLY, "tally") X(SOUND_RESCUE, "rescue") \
	X(SOUND_JOIN, "join")

/* For the modes that have a map. */
#define MAP_SOUNDS(X) X(SOUND_GATE_OPEN, "gateOpen")
/* clang-format on */

typedef struct {
	const char *name;
	int id;
} Builtin;

/* Makes an array that ends with an empty item, as in BUILTINS(MAP_SOUNDS(BUILTIN)). */
#define BUILTINS(items) ((const Builtin[]){items{0}})
#define BUILTIN(id, name) {name, id},

#define BUILTIN_ID(id, name) id,
enum { BUILTIN_SPRITES(BUILTIN_ID) COMMON_SPRITE_COUNT };
enum { BUILTIN_SOUNDS(BUILTIN_ID) MAP_SOUNDS(BUILTIN_ID) COMMON_SOUND_COUNT };

/* A mode lists its own in its folder, and numbers them on from those. Modes can share numbers, since a Content is
 * only ever of one mode. */
enum { BUILTIN_SPRITE_COUNT = COMMON_SPRITE_COUNT + 32, BUILTIN_SOUND_COUNT = COMMON_SOUND_COUNT + 32 };

#define MODE_BUILTIN_IDS(MODE)                                                                                         \
	enum { BEFORE_##MODE##_SPRITES = COMMON_SPRITE_COUNT - 1, MODE##_SPRITES(BUILTIN_ID) AFTER_##MODE##_SPRITES };     \
	enum { BEFORE_##MODE##_SOUNDS = COMMON_SOUND_COUNT - 1, MODE##_SOUNDS(BUILTIN_ID) AFTER_##MODE##_SOUNDS };         \
	_Static_assert((int)AFTER_##MODE##_SPRITES <= BUILTIN_SPRITE_COUNT &&                                              \
	                   (int)AFTER_##MODE##_SOUNDS <= BUILTIN_SOUND_COUNT,                                              \
	               "too many built-ins")

typedef int SpriteId;
typedef int SoundId;
