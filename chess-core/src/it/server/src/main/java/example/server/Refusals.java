package example.server;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.game.RefusedActionException;
import java.util.Arrays;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;

/**
 * Answers every request that cannot be carried out with a {@link ProblemDetail}, whose {@code detail} can be shown to the
 * player. The superclass does so for Spring's own errors, such as a missing parameter.
 */
@RestControllerAdvice
class Refusals extends ResponseEntityExceptionHandler {
    @ExceptionHandler
    ProblemDetail explain(ChessException error) {
        HttpStatus status = error instanceof RefusedActionException ? HttpStatus.CONFLICT : HttpStatus.BAD_REQUEST;
        return ProblemDetail.forStatusAndDetail(status, error.explanation());
    }

    @ExceptionHandler
    ProblemDetail unreadable(MethodArgumentTypeMismatchException error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof ChessException refusal) {
                return explain(refusal);
            }
        }
        Object[] choices = error.getParameter().getParameterType().getEnumConstants();
        String problem = choices == null ? " cannot be read" : " must be one of " + Arrays.toString(choices);
        return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, "the " + error.getName() + problem);
    }

    @ExceptionHandler(OptimisticLockingFailureException.class)
    ProblemDetail tooLate() {
        return ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, "the game has just changed");
    }

    @ExceptionHandler
    ProblemDetail fault(Exception error) {
        logger.error("A request failed", error);
        return ProblemDetail.forStatusAndDetail(HttpStatus.INTERNAL_SERVER_ERROR, "the server has failed");
    }
}
