"""A small neural network, with two hidden layers of rectified linear units."""

from libc.math cimport sqrt

from tilerack.analysis.evaluator.features cimport PLACES, describe, feature_count
from tilerack.analysis.evaluator.lanes cimport Four, four_of

cdef enum:
    UNITS_AN_OUTPUT = 10


cdef class Network:
    """`suitability` is by kind of tile and then by place. `weights` are laid out as `Layers`."""

    def __init__(self, tiles, suitability=None, weights=None):
        cdef int kind, at
        cdef Alphabet* alphabet = &self.alphabet
        counts = [tiles.blanks, *tiles.counts[1 : len(tiles.alphabet.letters) + 1]]
        alphabet.kinds, alphabet.total, alphabet.unit = len(counts), tiles.total, tiles.mean_value
        self.inputs = feature_count(alphabet.kinds)
        suitability = suitability or [1] * (alphabet.kinds * PLACES)
        if len(suitability) != alphabet.kinds * PLACES or len(weights or self) != len(self):
            raise ValueError("these are not for so many kinds of tile")
        for kind in range(alphabet.kinds):
            alphabet.shares[kind] = counts[kind] / tiles.total
            for at in range(PLACES):
                alphabet.suitability[kind][at] = suitability[kind * PLACES + at]
        for at, weight in enumerate(weights or []):
            (<float*> &self.layers)[at] = weight

    def __len__(self):
        return &self.layers.first[1 + self.inputs][0] - <float*> &self.layers

    @property
    def weights(self):
        return [(<float*> &self.layers)[at] for at in range(len(self))]

    @property
    def suitability(self):
        cdef float* values = <float*> self.alphabet.suitability
        return [values[at] for at in range(self.alphabet.kinds * PLACES)]

    cdef Outlook judge(
        self, const Position* after, const GameState* before, const Move* move, double leave_worth
    ) noexcept:
        cdef Inputs inputs
        cdef Activations activations
        describe(&inputs.features, &self.alphabet, after, before, move, leave_worth)
        forward(&activations, &self.layers, inputs.at, self.inputs)
        return outlook_of(activations.outputs, &self.alphabet, before.in_bag)


cdef void forward(Activations* into, const Layers* layers, const float* inputs, int count) noexcept:
    _layer(into.first, FIRST_WIDTH, &layers.first[0][0], inputs, count, True)
    _layer(into.second, SECOND_WIDTH, &layers.second[0][0], into.first, FIRST_WIDTH, True)
    _layer(into.outputs, OUTPUTS, &layers.third[0][0], into.second, SECOND_WIDTH, False)


cdef inline void _layer(
    float* outputs, int width, const float* rows, const float* inputs, int count, bint is_hidden
) noexcept:
    """Most inputs are 0. They are sifted out first, with no branch to guess."""
    cdef Four sums[FIRST_WIDTH]
    cdef int used[MOST_FEATURES + 1]
    cdef Py_ssize_t at, unit, size = 0
    cdef const Four* row = <const Four*> rows
    for at in range(count):
        used[size] = at
        size += inputs[at] != 0
    for unit in range(width // 4):
        sums[unit] = row[unit]
    for at in range(size):
        row = <const Four*> (rows + (1 + used[at]) * width)
        for unit in range(width // 4):
            sums[unit] = sums[unit] + four_of(inputs[used[at]]) * row[unit]
    for unit in range(width // 4):
        (<Four*> outputs)[unit] = sums[unit]
    for unit in range(width if is_hidden else 0):
        outputs[unit] = outputs[unit] if outputs[unit] > 0 else 0


cdef inline double _usual_deviation(const Alphabet* alphabet, int in_bag) noexcept:
    """A rough one, from which the network learns the difference."""
    return 5 * alphabet.unit * sqrt(in_bag + 9)


cdef Outlook outlook_of(const float* outputs, const Alphabet* alphabet, int in_bag) noexcept:
    cdef double points = UNITS_AN_OUTPUT * alphabet.unit, usual = _usual_deviation(alphabet, in_bag)
    cdef double variance = max(usual * (usual + 2 * points * outputs[1]), usual * usual / 16)
    return Outlook(points * outputs[0], variance, points * outputs[2], points * outputs[3])


cdef void outputs_of(
    float* outputs, Outlook outlook, const Alphabet* alphabet, int in_bag
) noexcept:
    """The way back from `outlook_of`."""
    cdef double points = UNITS_AN_OUTPUT * alphabet.unit, usual = _usual_deviation(alphabet, in_bag)
    outputs[0], outputs[1] = outlook.gain / points, (outlook.variance / usual - usual) / 2 / points
    outputs[2], outputs[3] = outlook.reply / points, outlook.next_turn / points
