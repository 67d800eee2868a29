import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Malay',
  fold: '../folds/id.js',
  keep: `ada adalah akan amat antara apa apabila atas atau bagaimanapun bagi bahawa banyak bawah beberapa beliau
    belum berada berbanding berdasarkan berikutan berkaitan berkata berkenaan bersama boleh bukan dalam dan dapat
    dari daripada demikian dengan di dua empat enam hanya hingga ia iaitu ialah ini itu jika juga kami katanya ke
    kedua kedua-dua kepada kerana ketika kini kira-kira kita lagi lain lebih lima mahu mana manakala masih
    masing-masing melalui memandangkan mempunyai menerusi mengenai mengikut menjadi menjelang menurut mereka
    merupakan mungkin oleh pada paling para pelbagai perlu pula sahaja sama satu saya sebagai sebahagian sebanyak
    sebarang sebelum sebelumnya sebuah secara sedang sehingga sejak sekarang selain selama selepas seluruh semakin
    semalam semasa sementara semua semula sendiri seorang sepanjang seperti serta setiap sini sudah supaya tanpa
    telah tentang terdapat terhadap termasuk tersebut terus tetapi tiada tidak tiga untuk walaupun yang`,
  add: `aku anda awak dia kamu engkau siapa bila bagaimana mengapa kenapa sana situ begitu begini namun maka kalau
    agar sambil sangat pun lah tak jangan pernah harus mesti hendak kemudian sesuatu suatu`,
  telltales:
    /^(?:bahawa|kerana|iaitu|boleh|daripada|sahaja|mahu|wang|sebarang|selepas|semasa|pelbagai|mana-mana)$|iti$/,
} satisfies Recipe;
