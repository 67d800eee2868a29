import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Vietnamese',
  remove: `bài bông bản bộ cao cha cây cơ căn dạ lớn nhà nóc quyết quả răng sạch số thanh thuần toà tấn ý năm ngày
    tháng người nhận chính chuyện điều nền ngọt pho tanh tấm xuống`,
  add: `chúng ta tất nhằm đấy kia mọi mấy vài hai ba khá lắm chẳng đừng hãy hết đâu dù nhờ khoảng gồm không_thể
    chúng_tôi ngày_càng ngoài_ra vì_vậy thỉnh_thoảng có_thể mặc_dù toàn_bộ tuy_nhiên hầu_hết thế_là bao_nhiêu bấy_giờ
    nhất_định vậy_là tức_là người_ta nói_chung ngược_lại thế_nào nhất_là bây_giờ hầu_như làm_sao bao_giờ vậy_mà
    đồng_thời tất_cả vô_cùng giờ_đây ít_nhất hết_sức thế_nhưng mặt_khác một_số lập_tức thậm_chí lần_lượt vô_số
    chúng_ta hàng_loạt có_lẽ bất_cứ bất_kỳ không_chỉ hình_như ngay_lập_tức cho_dù đa_số đối_với thật_ra một_vài do_vậy
    kể_cả dường_như có_vẻ chưa_thể hơn_nữa như_vậy vì_sao tại_sao hay_là ra_sao dù_sao như_thế_nào nếu_như thì_ra
    do_đó bởi_vì bởi_vậy vì_thế cho_nên cho_biết bao_gồm hiện_nay hiện_tại hôm_nay hôm_qua trước_đây sau_đó trong_đó
    thông_qua liên_quan trở_thành trở_nên chủ_yếu hoàn_toàn thường_xuyên tiếp_tục chẳng_hạn ví_dụ cuối_cùng đầu_tiên
    bên_cạnh xung_quanh tương_tự khác_nhau thực_sự gần_đây`,
  abbreviations: 'tp ts ths gs pgs bs',
  closingAbbreviations: 'v.v',
} satisfies Recipe;
