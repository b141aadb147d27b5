"""Reviews with figures that a test chooses, so that no search has to run."""

from santa_maria_burgundy.coach.verdict import GRADES, Verdict
from santa_maria_burgundy.play.decisions import decisions, first_decision
from santa_maria_burgundy.storage.reviews.files import keep_review


def _another_decision(state, played):
    trial, moves = state.clone(), []
    while not trial.over and len(first_decision(state, moves)) == len(moves):
        legal = trial.legal_moves()
        moves.append(next((move for move in legal if move != played[0]), legal[0]))
        trial.advance(moves[-1])
    return first_decision(state, moves)


def made_up(record, losses):
    """`losses` go by a decision's number. Each one brings seat 0 half a point of luck."""
    state, verdicts = record.state(record.given_moves), []
    for number, span in enumerate(decisions(record)):
        played, loss = record.moves[span.start : span.stop], losses.get(number, 0.0)
        best = _another_decision(state, played) if loss else played
        verdicts.append(
            Verdict(
                index=span.start,
                seat=state.mover,
                played=tuple(map(str, played)),
                best=tuple(map(str, best)),
                loss=loss,
                grade=next((grade for grade, least in GRADES.items() if loss >= least), ""),
                expected=tuple(100.0 + number + 20 * seat for seat in range(state.seats)),
                luck=(0.5, *[-0.5] * (state.seats - 1)),
                later=dict.fromkeys(state.breakdown(0), loss) if loss else {},
            )
        )
        for move in played:
            state.advance(move)
    return verdicts


def reviewed(record, losses, solved=()):
    verdicts = made_up(record, losses)
    keep_review(record, verdicts, [verdicts[number].index for number in solved])
    return verdicts


def decisions_of(record, seat):
    """The numbers of a seat's decisions."""
    return [number for number, verdict in enumerate(made_up(record, {})) if verdict.seat == seat]
