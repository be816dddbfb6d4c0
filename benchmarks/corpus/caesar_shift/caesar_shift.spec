message one of 'attack at dawn' 'The lazy dog' 'abc' 'x' 'Room 101'
shift integer in -30:30
