# Rules for ProGuard and R8. They apply only to the classes that a program uses, so the rest is still removed.

# These are needed only by a compiler, by Jackson or by Spring.
-dontwarn com.fasterxml.jackson.annotation.**
-dontwarn com.google.errorprone.annotations.**
-dontwarn org.jspecify.annotations.**
-dontwarn java.beans.**
-dontwarn dev.sissa.chess.EnumEditor

-keepattributes RuntimeVisibleAnnotations,RuntimeVisibleParameterAnnotations,AnnotationDefault
-keepattributes Signature,InnerClasses,EnclosingMethod,Record,MethodParameters

# Java streams hold the names of classes and fields. The table of openings is found by the name of its package, too.
-keepnames class dev.sissa.chess.** implements java.io.Serializable
-keepclassmembers class dev.sissa.chess.** implements java.io.Serializable {
    static final long serialVersionUID;
    !static !transient <fields>;
    <init>(...);
    private void readObject(java.io.ObjectInputStream);
    private void writeObject(java.io.ObjectOutputStream);
    java.lang.Object readResolve();
    java.lang.Object writeReplace();
}
-keepclassmembers enum dev.sissa.chess.** {
    <fields>;
    public static **[] values();
    public static ** valueOf(java.lang.String);
}

# Only the streams of earlier releases name these classes.
-if class dev.sissa.chess.Mark
-keep class dev.sissa.chess.diagram.Mark,dev.sissa.chess.pgn.PgnMark
-if class dev.sissa.chess.engine.EngineOption
-keep class dev.sissa.chess.engine.EngineOption$*
-if class dev.sissa.chess.engine.SearchLine
-keep class dev.sissa.chess.engine.EngineScore
-if class dev.sissa.chess.live.LiveGame
-keep class dev.sissa.chess.live.RefusedLiveActionException
-if class dev.sissa.chess.perft.PerftOptions
-keep class dev.sissa.chess.perft.PerftPath

# Jackson finds a value's JSON form through its annotations, and the form's fields by their names.
-keepclassmembers class dev.sissa.chess.** {
    @com.fasterxml.jackson.annotation.* <methods>;
}
-keep @interface dev.sissa.chess.packing.JsonForm
-keepnames @dev.sissa.chess.packing.JsonForm class dev.sissa.chess.**
-keepclassmembers @dev.sissa.chess.packing.JsonForm class dev.sissa.chess.** {
    *;
}
