from tilerack.analysis.evaluator.features cimport Alphabet, Features
from tilerack.analysis.playouts.game_state cimport GameState
from tilerack.moves.move cimport Move
from tilerack.moves.position cimport Position

cdef enum:
    FIRST_WIDTH = 64
    SECOND_WIDTH = 32
    OUTPUTS = 4
    MOST_FEATURES = 320  # At least as many as `Features` has.
    STEPS_TO_JUDGE = 700

cdef union Inputs:
    Features features
    float at[MOST_FEATURES]

cdef struct Layers:  # Each has its biases, and then a row of weights for each input.
    float third[1 + SECOND_WIDTH][OUTPUTS]
    float second[1 + FIRST_WIDTH][SECOND_WIDTH]
    float first[1 + MOST_FEATURES][FIRST_WIDTH]

cdef struct Activations:
    float first[FIRST_WIDTH]
    float second[SECOND_WIDTH]
    float outputs[OUTPUTS]

cdef struct Outlook:  # In points, for the player who has just moved.
    double gain  # From here to the end, beyond the worth of the two leaves.
    double variance
    double reply, next_turn  # What the next two turns score. Learning these helps with the rest.


cdef class Network:
    cdef Alphabet alphabet
    cdef Layers layers
    cdef readonly int inputs

    cdef Outlook judge(
        self, const Position* after, const GameState* before, const Move* move, double leave_worth
    ) noexcept


cdef void forward(Activations* into, const Layers* layers, const float* inputs, int count) noexcept
cdef Outlook outlook_of(const float* outputs, const Alphabet* alphabet, int in_bag) noexcept
cdef void outputs_of(float* outputs, Outlook outlook, const Alphabet* alphabet, int in_bag) noexcept
