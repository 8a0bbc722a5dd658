package example.puzzles

import dev.sissa.chess.Move
import dev.sissa.chess.Position
import dev.sissa.chess.notation.Epd
import dev.sissa.chess.notation.San
import dev.sissa.chess.proof.ForcedMate
import dev.sissa.chess.proof.Verdict
import java.nio.file.Path

private const val BUDGET = 1_000_000L

/** Checks that each puzzle of an EPD file has one solution: the move in `bm`, which mates in `dm` moves. */
fun main(args: Array<String>) {
    for (puzzle in Epd.readAll(Path.of(args.single()))) {
        println("${puzzle.id().orElse("Unnamed")}: ${judge(puzzle)}")
    }
}

private fun judge(puzzle: Epd): String {
    val position = puzzle.position()
    val moves = puzzle.text("dm").orElse("").toIntOrNull() ?: return "it does not say in how many moves"
    val verdicts = position.legalMoves().associateWith { matesWithin(moves, position, it) }
    val solutions = verdicts.filterValues { it == Verdict.PROVED }.keys.toList()
    return when {
        Verdict.UNKNOWN in verdicts.values -> "too deep to check"
        solutions.isEmpty() -> "there is no mate in $moves"
        solutions == puzzle.bestMoves() -> "sound"
        else -> "solved by " + solutions.map { San.format(position, it) }.sorted().joinToString()
    }
}

private fun matesWithin(moves: Int, position: Position, first: Move): Verdict =
    ForcedMate.prove(position.apply(first), position.sideToMove(), moves - 1, BUDGET).verdict()
