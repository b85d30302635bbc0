// What the element says of any kind.
export const element = {
  check: 'Comprobar',
  another: 'Otro parecido',
  freshNumbers: 'Números nuevos',
  correct: '¡Correcto!',
  hint: 'Pista',
  solution: 'Solución',
  rounding: 'Basta con un decimal.',
  firstChoice: 'Una opción solo cuenta si aciertas al primer intento.',
  perSecond: 'por segundo',
  choose: 'Elige una opción. Esto no cuenta como intento.',
  lastTime: { title: 'Tu error de la vez anterior', asked: 'La pregunta era:', told: 'Sobre tu respuesta te dijimos:' },
  spent: {
    solution: 'Ya se mostró la solución, así que con estos números el ejercicio ya no cuenta como resuelto.',
    choice: 'Tras una opción equivocada, con estos números el ejercicio ya no cuenta como resuelto.',
    misses: (count: string) =>
      `Tras ${count} respuestas incorrectas, con estos números el ejercicio ya no cuenta como resuelto.`,
    choiceOrMisses: (count: string) =>
      `Tras una opción equivocada o ${count} respuestas incorrectas, con estos números el ejercicio ya no cuenta como resuelto.`,
    saveTries: 'Pulsa «Números nuevos» para aprovechar los intentos que te quedan.',
    next: 'Termínalo para practicar, si quieres, y luego pulsa «Números nuevos».',
    nowAlone: 'Ahora pulsa «Números nuevos» y resuélvelo sin ayuda.',
  },
  panes: {
    title: 'Qué mostrar',
    feedback: 'Corrección',
    room: 'Aquí aparecerán la corrección y las ayudas.',
    below: 'La página sigue debajo de este recuadro.',
  },
  tries: {
    left: (left: string, all: string) => `Intentos restantes: ${left} de ${all}`,
    gone: 'No quedan intentos, así que el ejercicio se cerró.',
    studySolution: 'Aún puedes aprender de él: repasa la solución.',
    askTeacher: 'Vale la pena consultarlo con tu docente.',
    practice: 'Ya lo resolviste. Practica cuanto quieras.',
  },
  steps: {
    title: 'Paso a paso',
    optional: 'Es opcional. Completa los pasos que quieras y pulsa «Comprobar»: comprobar un paso no gasta intentos.',
    offer: 'Los pasos que hay sobre la respuesta te ayudan a encontrar el fallo.',
    names: { position: 'La posición', rank: 'El redondeo', neighbours: 'Los vecinos', value: 'El valor' },
    position: {
      inclusive:
        'Calcula la posición, `{1} + f × (n − {1})`, donde f es el percentil dividido entre {100} y n, la cantidad de valores.',
      exclusive:
        'Calcula la posición, `f × (n + {1})`, donde f es el percentil dividido entre {100} y n, la cantidad de valores.',
      'nearest-rank':
        'Calcula la posición, `f × n`, donde f es el percentil dividido entre {100} y n, la cantidad de valores.',
    },
    tasks: {
      rank: 'Redondéala hacia arriba, salvo que ya sea entera.',
      neighbours:
        'Ordena los valores y toma el que queda a cada lado de esa posición. Si se sale de la lista, toma los dos más cercanos. Si es entera, escribe su valor dos veces.',
      value:
        'A tu posición réstale la del vecino menor. Multiplica eso por la diferencia entre los vecinos y súmalo al menor. Escribe el resultado como respuesta.',
      valueAtRank: 'Ordena los valores y escribe como respuesta el que ocupa esa posición.',
    },
    labels: {
      stepPosition: 'Posición',
      stepRank: 'Posición redondeada',
      stepLower: 'Vecino menor (ms)',
      stepUpper: 'Vecino mayor (ms)',
    },
    marks: {
      right: 'Bien.',
      follows: 'Es coherente con tu paso anterior.',
      slip: 'Revisa este paso.',
      unreadable: 'Escribe un número en cada una de sus casillas.',
    },
    slips: {
      position: {
        wrong: 'Esa no es la posición. Vuelve a contar los valores y sustituye en la fórmula.',
        'other-formula': 'Esa es la posición de otro método.',
        'used-percent': 'Usaste el percentil tal cual. Divídelo antes entre {100}.',
        'counted-from-zero': 'Te faltó el {1} del principio. Las posiciones se cuentan desde {1}.',
        rounded: 'Conserva sus decimales: indican cuánto avanzar entre los vecinos.',
        'not-rounded-up': 'La redondeaste hacia abajo. El rango más cercano siempre redondea hacia arriba.',
      },
      rank: {
        wrong: 'Toma el primer entero por encima de la posición, o la propia posición si es entera.',
        'not-rounded-up': 'El rango más cercano siempre redondea hacia arriba, por pequeña que sea la parte decimal.',
      },
      neighbours: {
        wrong: 'Esos no son los valores a cada lado de tu posición. Cuenta en la lista ordenada, desde {1}.',
        unsorted: 'Contaste en la lista tal como venía. Ordénala primero.',
        'gave-positions': 'Esas son posiciones. Escribe las latencias que las ocupan.',
        'one-off': 'Te desviaste un lugar. La petición más rápida ocupa la posición {1}.',
        'stopped-at-end': 'Tu posición se sale de la lista, y eso es válido. Toma los dos valores más cercanos.',
      },
      value: {
        wrong: 'Los pasos anteriores no llevan a esa cifra. Repasa este último.',
        unsorted: 'Contaste en la lista tal como venía. Ordénala primero.',
        'gave-positions': 'Esa es la posición. La respuesta es una latencia.',
        'one-off': 'Te desviaste un lugar. La petición más rápida ocupa la posición {1}.',
        'stopped-at-end':
          'Te detuviste en el extremo de la lista, pero el método exclusivo prolonga la recta. A tu posición réstale la del vecino menor, multiplica por la diferencia entre los vecinos y súmalo al menor.',
        'decimals-only':
          'Tu posición supera en más de {1} a la del vecino menor. Multiplica la diferencia por toda esa distancia, no solo por su parte decimal.',
        'not-interpolated':
          'Ese es uno de los vecinos. Súmale al menor la parte decimal de la posición multiplicada por la diferencia entre ambos.',
        halfway: 'Ese es el punto medio. Avanza solo lo que indica la parte decimal de la posición.',
      },
    },
    soFar: 'Hasta aquí, bien. Sigue con el próximo paso.',
    carried: 'Lo que hiciste después está bien razonado. Corrige ese paso y repite el resto a partir de él.',
  },
};
