"""Trains a network on games that it plays by equity, by temporal differences.

A position's target is the network's own view of the same player's next one, which has far less
luck in it than the end of the game. The variance is learned likewise: it is the next position's,
plus the square of the surprise on the way there.
"""

from libc.math cimport sqrt

from tilerack.analysis.evaluator.features cimport PLACES, Alphabet, describe, kind_of, place_in_word
from tilerack.analysis.evaluator.network cimport (
    FIRST_WIDTH, OUTPUTS, Activations, Inputs, Network, Outlook, forward, outlook_of, outputs_of
)
from tilerack.analysis.playouts.game_state cimport advance, below
from tilerack.analysis.playouts.playout cimport Playout, best_by_equity, worth_of_leave
from tilerack.bits cimport allocate, i64, u64, writable
from tilerack.game.constants cimport BLANK
from tilerack.lexicon.pairing cimport Line
from tilerack.moves.move cimport Move, Place, is_play, place_of
from tilerack.moves.position cimport make
from tilerack.training.descent cimport Descent, add_gradient, take_step

cdef enum:
    KEPT = 1 << 16  # Positions. They are learned from at random, since one game's are alike.
    MOST_TURNS = 1000  # That are learned from, in one game.
    LESSONS = 3  # For each position that is played.
    BATCH = 256

cdef struct Example:
    float targets[OUTPUTS]
    Inputs inputs

cdef struct Turn:
    double lead  # After it, with the worth of both leaves.
    double equity  # Less the worth of the leave that its player began with.
    int in_bag
    Outlook outlook


cdef class Learner(Playout):
    cdef Network network
    cdef bytearray memory
    cdef Example* examples
    cdef Descent descent
    cdef Turn turns[MOST_TURNS + 2]
    cdef Inputs means, scales
    cdef double uses[BLANK + 1][PLACES]
    cdef i64 seen, lessons
    cdef u64 chance

    def __init__(self, pairing, table, squares, budget, u64 seed):
        cdef int at
        self.network, self.chance = Network(pairing.ruleset.tiles), seed
        self.memory = allocate(KEPT * sizeof(Example))
        self.examples = <Example*> writable(self.memory)
        for at in range(len(self.network)):
            (<float*> &self.network.layers)[at] = below(2001, &self.chance) / 10_000.0 - 0.1
        for at in range(self.network.inputs):
            self.scales.at[at] = 1

    def survey(self, seeds):
        """Before learning: find where each tile suits, and then the size of each feature."""
        for seed in seeds:
            self._play(seed)
        self._fit_suitability(&self.network.alphabet)
        self.seen = 0
        for seed in seeds:
            self._play(seed)
        self._fit_scales(min(self.seen, KEPT))
        self.seen = 0

    def learn(self, u64 seed, float rate):
        """From one more game."""
        cdef Network network = self.network
        cdef Example* example
        for _ in range(LESSONS * self._play(seed)):
            example = self.examples + below(min(self.seen, KEPT), &self.chance)
            add_gradient(
                &self.descent, &network.layers, example.inputs.at, network.inputs, example.targets
            )
            self.lessons += 1
            if self.lessons % BATCH == 0:
                take_step(&self.descent, &network.layers, len(network), rate)

    def result(self):
        """A network that takes features as they come, with their scaling folded in."""
        tiles = self.workspace.pairing.ruleset.tiles
        cdef Network network = Network(tiles, self.network.suitability, self.network.weights)
        cdef float* row
        cdef int at, unit
        for at in range(network.inputs):
            row = network.layers.first[1 + at]
            for unit in range(FIRST_WIDTH):
                row[unit] *= self.scales.at[at]
                network.layers.first[0][unit] -= row[unit] * self.means.at[at]
        return network

    cdef int _play(self, u64 seed) except -1:
        """A game becomes examples. Returns how many."""
        cdef double own = 0, other = 0, worth
        cdef int taken = 0, count = 0
        cdef Move move
        self.deal(seed)
        while not self.game.is_over:
            move = best_by_equity(
                &self.workspace.search, &self.position, &self.game, &self.table.leaves
            )
            make(&self.position, &move)
            worth = worth_of_leave(&move) if self.game.in_bag else 0
            if taken < MOST_TURNS + 2:
                self.turns[taken].lead = self.game.lead + move.score + worth - other
                self.turns[taken].equity = move.score + worth - own
            if self.game.in_bag and taken < MOST_TURNS:
                self._observe(&move, worth, taken)
                count += 1
            advance(&self.game, &move, self.position.setup)
            own, other, taken = other, worth, taken + 1
        for at in range(taken, min(taken + 2, MOST_TURNS + 2)):
            self.turns[at].equity = 0
        self._set_targets(count, self.game.lead * (-1 if taken % 2 else 1))
        self.seen += count
        self.workspace.meter.spend(0)
        return count

    cdef void _observe(self, const Move* move, double worth, int number) noexcept:
        cdef Network network = self.network
        cdef Inputs* inputs = &self.examples[(self.seen + number) % KEPT].inputs
        cdef Turn* turn = &self.turns[number]
        cdef Activations activations
        cdef int at
        describe(&inputs.features, &network.alphabet, &self.position, &self.game, move, worth)
        for at in range(network.inputs):
            inputs.at[at] = (inputs.at[at] - self.means.at[at]) * self.scales.at[at]
        forward(&activations, &network.layers, inputs.at, network.inputs)
        turn.in_bag = self.game.in_bag
        turn.outlook = outlook_of(activations.outputs, &network.alphabet, turn.in_bag)
        if is_play(move):
            self._count_uses(place_of(move, self.position.setup))

    cdef void _set_targets(self, int count, double final_lead) noexcept:
        """`final_lead` is the first player's."""
        cdef const Turn* turn
        cdef Outlook target
        cdef int at
        for at in range(count):
            turn = &self.turns[at]
            target = Outlook(final_lead * (1 - at % 2 * 2), 0, turn[1].equity, turn[2].equity)
            if at + 2 < count:
                target.gain = turn[2].lead + turn[2].outlook.gain
                target.variance = turn[2].outlook.variance
            target.gain -= turn.lead
            target.variance += (target.gain - turn.outlook.gain) * (target.gain - turn.outlook.gain)
            outputs_of(
                self.examples[(self.seen + at) % KEPT].targets,
                target,
                &self.network.alphabet,
                turn.in_bag,
            )

    cdef void _count_uses(self, Place place) noexcept:
        cdef const Line* line = self.position.lines[place.line]
        cdef int at, length = place.last - place.first + 1
        for at in range(length):
            self.uses[kind_of(line.squares[place.first + at].tile)][place_in_word(at, length)] += 1

    cdef void _fit_suitability(self, Alphabet* alphabet) noexcept:
        """One use is added to what was seen, so that a rare tile is taken to be a usual one."""
        cdef int kind, place
        cdef double total, expected
        for place in range(PLACES):
            total = 0
            for kind in range(alphabet.kinds):
                total += self.uses[kind][place]
            for kind in range(alphabet.kinds):
                expected = total * alphabet.shares[kind] + 1
                alphabet.suitability[kind][place] = min((self.uses[kind][place] + 1) / expected, 10)

    cdef void _fit_scales(self, int count) noexcept:
        """A little is added to each variance, or a feature that is seldom set would be blown up."""
        cdef double mean, square, value
        cdef int at, feature
        for feature in range(self.network.inputs if count else 0):
            mean = square = 0
            for at in range(count):
                value = self.examples[at].inputs.at[feature]
                mean, square = mean + value / count, square + value * value / count
            self.means.at[feature] = mean
            self.scales.at[feature] = 1 / sqrt(max(square - mean * mean, 0) + 0.02)
