package example.server;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.game.RefusedActionException;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Answers a request that cannot be carried out, with words to show to the player. */
@RestControllerAdvice
class Refusals {
    @ExceptionHandler
    ProblemDetail explain(ChessException error) {
        HttpStatus status = error instanceof RefusedActionException ? HttpStatus.CONFLICT : HttpStatus.BAD_REQUEST;
        return ProblemDetail.forStatusAndDetail(status, error.explanation());
    }

    @ExceptionHandler(OptimisticLockingFailureException.class)
    ProblemDetail tooLate() {
        return ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, "the game has just changed");
    }
}
